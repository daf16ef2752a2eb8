import { expect, test } from 'vitest';
import { searchOrder } from './search-order';

test('likely blocks come first, then the rest from the start line round', () => {
  const blocks = [1, 11, 21, 31].map((firstLine) => ({ firstLine, lineCount: 10 }));
  const runs = [
    { first: 1, last: 15 },
    { first: 16, last: 30 },
  ];
  const jobs = searchOrder(blocks, runs, [{ first: 22, last: 23 }], 12);
  expect(jobs.map(({ index, runs }) => [index, runs])).toEqual([
    [2, [1]],
    [1, [0, 1]],
    [3, []],
    [0, [0]],
  ]);
});
