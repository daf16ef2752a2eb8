import { expect, test } from 'vitest';
import { fixtureText, logOf } from '../testing/fixtures';
import { NO_RULES } from './model';
import { packEntries, unpackEntries } from './packed-entries';
import { scanLog } from './scan';

test("a real log's entries come back whole, with every field that an entry has", async () => {
  const text = `${fixtureText('aws-tf-1.9.8')}2026-01-01T00:00:00.000Z [INFO]  password="admin"\n`;
  const { entries } = await scanLog(logOf(text), { rules: { ...NO_RULES, words: ['журнал 🪵'] } });
  expect(entries.some(({ sites }) => sites.length > 0)).toBe(true);
  expect(unpackEntries(structuredClone(packEntries(entries)))).toEqual(entries);
});
