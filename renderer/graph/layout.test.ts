import { expect, test } from 'vitest';
import { layOut, NODE } from './layout';

test('puts what came first on the left, inside the canvas', () => {
  const nodes = ['crate', '__proto__', 'cart'].map((id, span) => ({
    id,
    label: id,
    span,
    spans: [span],
    status: 'ok' as const,
    workMs: 1,
  }));
  const edges = [
    { from: '__proto__', to: 'crate' },
    { from: 'crate', to: 'cart' },
    { from: '__proto__', to: 'cart' },
  ];
  const laidOut = layOut({ nodes, edges, omitted: { upstream: 0, downstream: 0 } });
  expect(laidOut.nodes.map(({ neighbour }) => neighbour.id)).toEqual(['__proto__', 'crate', 'cart']);
  expect(laidOut.width).toBeGreaterThanOrEqual(laidOut.nodes[2].x + NODE.width);
  expect(laidOut.edges).toEqual(edges.map(() => expect.stringMatching(/^M[\d.,C]+$/)));
});
