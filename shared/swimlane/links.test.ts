import { expect, test } from 'vitest';
import { linkFinder } from './links';
import { diagnosed, span } from './testing/charts';

const { run } = diagnosed([
  span('vpc (expand)', 0, 20, { role: 'expand' }),
  span('vpc[0]', 1, 10, { parent: 0 }),
  span('vpc[1]', 2, 10, { parent: 0 }),
  span('var.id', 21, 22, { role: 'variable', dependencies: [0] }),
  span('db (expand)', 23, 50, { role: 'expand', dependencies: [3] }),
  span('db', 24, 40, { parent: 4 }),
  span('app', 51, 60, { dependencies: [4] }),
]);
const isResource = (index) => run.spans[index].role === 'instance';
const linksOf = (index, shown = isResource) => {
  const { waitedFor, heldUp } = linkFinder(run)(index, shown);
  return [waitedFor, heldUp].map((spans) => spans.map((other) => run.spans[other].address));
};

test('reaches through hidden plumbing and subgraphs, and stops at the first resource', () => {
  expect(linksOf(5)).toEqual([['vpc[0]', 'vpc[1]'], ['app']]);
  expect(linksOf(6)).toEqual([['db'], []]);
});

test('does not tie together the instances of one resource', () => {
  expect(linksOf(1)).toEqual([[], ['db']]);
});

test('stops at plumbing that is shown', () => {
  expect(linksOf(4, () => true)).toEqual([['var.id'], ['app']]);
});

test('ends on a cycle', () => {
  const loop = [span('a', 0, 1, { dependencies: [1] }), span('b', 0, 1, { dependencies: [0] })];
  expect(linkFinder({ ...run, spans: loop })(0, () => false)).toEqual({ waitedFor: [], heldUp: [] });
});
