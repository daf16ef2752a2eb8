import { expect, test } from 'vitest';
import { logOf } from '../testing/fixtures';
import { forwardReader } from './forward-reader';

test('reads the log once for ranges that move on, and again only for one that goes back', async () => {
  const log = logOf('2025-01-01T00:00:00.000Z [INFO] one line to a block\n'.repeat(9), 1);
  let passes = 0;
  const reader = forwardReader({ blocks: (range) => (passes++, log.blocks(range)) });
  const read = async (first, last) => {
    const lines = [];
    for await (const block of reader.blocks({ first, last })) lines.push(block.firstLine);
    return lines;
  };

  expect([await read(2, 3), await read(3, 4), await read(8, 20)]).toEqual([
    [2, 3],
    [3, 4],
    [8, 9],
  ]);
  expect(passes).toBe(1);
  expect(await read(1, 2)).toEqual([1, 2]);
  expect(passes).toBe(2);
});
