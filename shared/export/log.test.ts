import { expect, test } from 'vitest';
import { logOf } from '../testing/fixtures';
import { writeLog } from './log';
import { failedApply } from './testing/failed-apply';

async function written(lines) {
  let text = '';
  for await (const chunk of writeLog(logOf(failedApply(), 200), lines)) text += chunk;
  return text;
}

test('writes the whole log as it is', async () => {
  expect(await written(null)).toBe(failedApply());
});

test('writes the chosen records once, with their continuation lines', async () => {
  const lines = failedApply().split(/(?<=\n)/);
  expect(await written([13, 14, 17])).toBe([...lines.slice(12, 15), lines[16]].join(''));
});

test('writes a huge line in pieces that part no character', async () => {
  const text = `a${'🪵'.repeat(1_500_000)}\n`;
  const pieces = [];
  for await (const piece of writeLog(logOf(text), null)) pieces.push(Buffer.from(piece));
  expect([pieces.length, Buffer.concat(pieces).toString() === text]).toEqual([2, true]);
});
