import { parseGraphDump, type Graph } from '../graph-dump';

/** Enough for an exact answer on any real graph; a pathological one gets the shortest loop found so far. */
const MOST_STEPS = 2_000_000;

/** The shortest loop in an untyped graph dump, where each vertex is followed by its indented dependencies. */
export function shortestLoop(dump: string): string[] {
  const edges = withoutDeadEnds(parseGraphDump(dump) ?? new Map<string, string[]>());
  let shortest: string[] = [];
  let steps = 0;
  for (const start of edges.keys()) {
    const cameFrom = new Map<string, string>();
    const queue = [start];
    for (const vertex of queue) {
      for (const next of edges.get(vertex) ?? []) {
        steps++;
        if (cameFrom.has(next)) continue;
        cameFrom.set(next, vertex);
        queue.push(next);
      }
      if (cameFrom.has(start)) break;
    }
    const loop: string[] = [];
    for (let at = cameFrom.get(start); at !== undefined && at !== start; at = cameFrom.get(at)) loop.push(at);
    if (cameFrom.has(start) && (shortest.length === 0 || loop.length + 1 < shortest.length)) {
      shortest = [start, ...loop.reverse()];
    }
    if (steps > MOST_STEPS) break;
  }
  return shortest;
}

/** Peels off the vertices that nothing depends on, again and again: those cannot be part of a loop. */
function withoutDeadEnds(edges: Graph): Graph {
  const dependents = new Map<string, number>();
  for (const targets of edges.values()) {
    for (const target of targets) dependents.set(target, (dependents.get(target) ?? 0) + 1);
  }
  const peeled = [...edges.keys()].filter((vertex) => !dependents.has(vertex));
  for (const vertex of peeled) {
    for (const target of edges.get(vertex) ?? []) {
      const left = (dependents.get(target) ?? 0) - 1;
      dependents.set(target, left);
      if (left === 0) peeled.push(target);
    }
    edges.delete(vertex);
  }
  return edges;
}
