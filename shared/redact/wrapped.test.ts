import { expect, it } from 'vitest';
import { fixtureText, logOf } from '../testing/fixtures';
import { scanLog } from './scan';

it('finds the same secrets in a log that a terminal wrapped, and none made by its cuts', async () => {
  const secretsOf = async (text: string) => {
    const { entries } = await scanLog(logOf(text));
    return entries
      .filter(({ kind }) => /password|token|ip/.test(kind))
      .map(({ value }) => value)
      .sort();
  };
  const text = fixtureText('aws-tf-1.9.8');
  expect(await secretsOf(text.replace(/.{160}(?=.)/g, '$&\n'))).toEqual(await secretsOf(text));
});
