import { expect, test } from 'vitest';
import { slotColumns } from './slot-columns';

test('averages the use of slots over each column', () => {
  const samples = [
    { timeMs: 100, busy: 4, queued: 2 },
    { timeMs: 250, busy: 2, queued: 0 },
    { timeMs: 300, busy: 0, queued: 0 },
  ];
  expect(slotColumns(samples, 0, 400, 4).map(({ busy, queued }) => [busy, queued])).toEqual([
    [0, 0],
    [4, 2],
    [3, 1],
    [0, 0],
  ]);
});
