import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { HitFinder } from './hits/hit-finder';
import type { Entry } from './model';
import { SurvivorCheck } from './survivors';
import { random, sanitized } from './testing/texts';

const entry = (value: string, fields: Partial<Entry> = {}): Entry => ({
  value,
  kind: 'password',
  alias: 'REDACTED-password-1',
  reason: '',
  line: 1,
  everywhere: true,
  sites: [],
  ...fields,
});

test('an export stops when the search that removes values is at fault', async () => {
  const find = vi.spyOn(HitFinder.prototype, 'find').mockReturnValue([]);
  await expect(sanitized('first\npassword=plum-tree-9\n')).rejects.toThrow(
    'REDACTED-password-1 is still on line 2',
  );
  find.mockRestore();
});

test('sees a value of any length at any offset', () =>
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 3, max: 20 }), { minLength: 1 }),
      fc.nat(30),
      fc.nat(3),
      (lengths, offset, rest) => {
        const entries = lengths.map((length, seed) => entry(`é${random(length - 1, seed)}`));
        const check = new SurvivorCheck(entries);
        for (const { value } of entries)
          expect(check.find(' '.repeat(offset) + value + ' '.repeat(rest))?.offset).toBe(offset);
        expect(check.find(`é${' '.repeat(offset)}`)).toBeNull();
      },
    ),
    { seed: 1, numRuns: 50 },
  ));

test('sees a value that lies across two pieces of a huge line', () => {
  const value = random(12);
  const check = new SurvivorCheck([entry(value)]);
  for (let offset = 2 ** 20 - 14; offset <= 2 ** 20 + 2; offset++)
    expect(check.find(`${' '.repeat(offset)}${value} `)?.offset).toBe(offset);
});

test('excuses a name or a number only inside a longer one, and a common value only away from its site', () => {
  const site = { before: 'password=', text: 'admin' };
  const check = new SurvivorCheck([
    entry('orders-main'),
    entry('10.1.2.3', { kind: 'ip' }),
    entry(random(20)),
    entry('admin', { everywhere: false, sites: [site] }),
  ]);
  for (const text of ['module.orders-main', '10.1.2.34', 'role=admin']) expect(check.find(text)).toBeNull();
  for (const text of ['is orders-main', '10.1.2.3:80', `a${random(20)}b`, 'password=admin'])
    expect(check.find(text)).not.toBeNull();
});
