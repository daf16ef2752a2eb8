import type { BlockSource } from '../../parse/block';
import { logOf } from '../../testing/fixtures';
import { DEFAULT_CHOICES, type Choices } from '../model';
import { createRedactor } from '../redactor';
import { scanLog, type ScanOptions } from '../scan';

export const CORE = '2024-05-06T07:08:09.123Z [DEBUG] ';
export const plugin = (name = 'acme') => `${CORE}provider.terraform-provider-${name}_v1.0.0: `;

/** Each line of a text behind a prefix. */
export const prefixed = (prefix: string, text: string) => text.replace(/^/gm, prefix) + '\n';

/** The same letters and digits for the same seed, built at run time so that no scanner flags this repository. */
export function random(
  length: number,
  seed = 1,
  alphabet = 'ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnpqrstuvwxyz0123456789',
) {
  let state = seed * 7919 + length;
  return Array.from(
    { length },
    () => alphabet[(state = (state * 48271) % 2147483647) % alphabet.length],
  ).join('');
}

export const base64 = (text: string) => Buffer.from(text).toString('base64');

export async function textOf(log: BlockSource) {
  let text = '';
  for await (const block of log.blocks()) text += block.text;
  return text;
}

export async function sanitized(
  text: string,
  options: ScanOptions & Partial<Choices> & { blockChars?: number } = {},
) {
  const log = logOf(text, options.blockChars);
  const redactor = createRedactor(await scanLog(log, options), { ...DEFAULT_CHOICES, ...options });
  return textOf(redactor.sanitize(log));
}
