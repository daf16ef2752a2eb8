import { Graph, layout } from '@dagrejs/dagre';
import { curveBumpX, line } from 'd3';
import type { Neighbour, Neighbourhood } from '../../shared/diagnose/neighbourhood';

export const NODE = { width: 196, height: 44 };

interface Point {
  x: number;
  y: number;
}

export interface GraphLayout {
  width: number;
  height: number;
  /** By their top left corners, in reading order. */
  nodes: (Point & { neighbour: Neighbour })[];
  /** SVG paths. */
  edges: string[];
}

/** Time runs from left to right. */
export function layOut({ nodes, edges }: Neighbourhood): GraphLayout {
  const graph = new Graph<object, Partial<Point> & typeof NODE, { points?: Point[] }>();
  const size = {
    rankdir: 'LR',
    nodesep: 10,
    edgesep: 6,
    ranksep: 36,
    marginx: 8,
    marginy: 8,
    width: 0,
    height: 0,
  };
  graph.setGraph(size);
  // Addresses are log text, so they are not used as keys of the library's plain objects.
  const keys = new Map(nodes.map(({ id }, at) => [id, String(at)]));
  for (const key of keys.values()) graph.setNode(key, { ...NODE });
  for (const { from, to } of edges) graph.setEdge(keys.get(from) ?? '', keys.get(to) ?? '', {});
  layout(graph);
  const centreOf = (key: string): Point => ({ x: graph.node(key).x ?? 0, y: graph.node(key).y ?? 0 });
  return {
    width: size.width,
    height: size.height,
    nodes: nodes
      .map((neighbour, at) => {
        const { x, y } = centreOf(String(at));
        return { neighbour, x: x - NODE.width / 2, y: y - NODE.height / 2 };
      })
      .sort((a, b) => a.x - b.x || a.y - b.y),
    edges: graph.edges().map((edge) => {
      const [from, to] = [centreOf(edge.v), centreOf(edge.w)];
      // Every second bend lies in a column of nodes, which the edge must cross level.
      const crossings = (graph.edge(edge).points ?? []).slice(1, -1).filter((_, at) => at % 2 === 1);
      const corners = [from, ...crossings, to].flatMap(({ x, y }): [number, number][] => [
        [x - NODE.width / 2, y],
        [x + NODE.width / 2, y],
      ]);
      return line().curve(curveBumpX)(corners.slice(1, -1)) ?? '';
    }),
  };
}
