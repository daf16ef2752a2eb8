import { expect, test } from 'vitest';
import { parseQuery } from '../query/parse';
import { logOf } from '../testing/fixtures';
import { writeLog } from './log';
import { failedApply } from './testing/failed-apply';

async function written(query) {
  let text = '';
  for await (const chunk of writeLog(logOf(failedApply(), 200), query)) text += chunk;
  return text;
}

test('writes the whole log as it is', async () => {
  expect(await written(null)).toBe(failedApply());
});

test('writes the matching records with their continuation lines', async () => {
  const lines = failedApply().split(/(?<=\n)/);
  expect(await written(parseQuery('quota'))).toBe([...lines.slice(12, 15), lines[16]].join(''));
});
