import { InvalidArgumentError } from 'commander';

/** For an option's value. */
export function parseCount(text: string): number {
  if (!/^\s*[1-9]\d{0,5}\s*$/.test(text))
    throw new InvalidArgumentError('It takes whole numbers from 1 to 999999.');
  return Number(text);
}
