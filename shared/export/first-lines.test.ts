import { expect, test } from 'vitest';
import { logOf } from '../testing/fixtures';
import { firstLines } from './first-lines';

const lines = Array.from({ length: 7 }, (_, at) => `2025-01-01T00:00:0${at}Z [INFO] line\n`);

test.each([0, 1, 3, 4, 7, 9])('gives %i lines at most, wherever the blocks end', async (count) => {
  const blocks = [];
  for await (const block of firstLines(logOf(lines.join(''), 80), count).blocks()) blocks.push(block);
  expect(blocks.map(({ text }) => text).join('')).toBe(lines.slice(0, count).join(''));
  expect(blocks.reduce((sum, { lineCount }) => sum + lineCount, 0)).toBe(Math.min(count, 7));
});
