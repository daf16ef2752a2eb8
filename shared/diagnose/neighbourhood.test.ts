import { expect, test } from 'vitest';
import { neighbourhoodOf } from './neighbourhood';
import { runFrom, spanOf, type Step } from './testing/story';

function around(address: string, steps: Step[], depth: number) {
  const run = runFrom({ steps });
  const { nodes, edges, omitted } = neighbourhoodOf(run, spanOf(run, address), depth)!;
  const labelOf = (id: string) => nodes.find((node) => node.id === id)!.label;
  return { nodes, omitted, edges: edges.map(({ from, to }) => `${labelOf(from)} > ${labelOf(to)}`) };
}

const chain: Step[] = [
  { address: 'acme_field.low', start: 0, end: 1 },
  { address: 'acme_shed.north', after: ['acme_field.low'], start: 1, end: 2 },
  { address: 'local.shed', after: ['acme_shed.north'], start: 2, end: 2 },
  { address: 'acme_crate.pears', after: ['local.shed'], start: 2, end: 3 },
  { address: 'acme_cart.red[0]', after: ['acme_crate.pears'], start: 3, end: 4 },
  { address: 'acme_cart.red[1]', after: ['acme_crate.pears'], start: 3, end: 4, error: 'no wheel' },
];

test('folds plumbing away and instances together, as far as the depth asked', () => {
  const { edges, nodes } = around('acme_crate.pears', chain, 1);
  expect(edges).toEqual(['acme_shed.north > acme_crate.pears', 'acme_crate.pears > acme_cart.red']);
  expect(nodes.at(-1)).toMatchObject({ status: 'failed', spans: { length: 2 } });
  expect(around('acme_crate.pears', chain, 2).edges).toContain('acme_field.low > acme_shed.north');
});

test('keeps the slowest of very many neighbours, and counts the rest', () => {
  const many = Array.from({ length: 50 }, (_, at) => ({
    address: `acme_cart.c${at}`,
    after: ['acme_field.low'],
    start: 1,
    end: 2 + at,
  }));
  const { nodes, omitted } = around('acme_field.low', [chain[0], ...many], 1);
  expect(nodes[1].label).toBe('acme_cart.c49');
  expect([nodes.length, omitted.downstream]).toEqual([9, 42]);
});
