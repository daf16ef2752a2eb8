import { expect, test } from 'vitest';
import { findingsOf, ONE_CRATE, PROVIDER, type Line } from '../testing/story';

const gone = (text: string): Line[] => [[1, `[WARN]  ${PROVIDER}: ${text}`]];
const CRATE_GONE = gone('Crate (c-17) not found, removing from state');

test.each([
  'Removing Crate "pears" because it\'s gone',
  'Crate (c-17) not found, removing from state',
  'Removing crate c-17 from state because it no longer exists in Acme',
])('gone while being created: %s', (text) => {
  const steps = [...ONE_CRATE, { address: 'acme_shed.north', start: 0, end: 2 }];
  expect(findingsOf('vanished', { steps, lines: gone(text) })).toMatchObject([
    { address: 'acme_crate.pears' },
  ]);
});

test('names no resource where two fit', () => {
  const steps = [...ONE_CRATE, { address: 'acme_crate.plums', start: 0, end: 2 }];
  expect(findingsOf('vanished', { steps, lines: CRATE_GONE })).toMatchObject([{ address: null }]);
});

test('gone during a refresh or a destroy has not vanished', () => {
  expect(findingsOf('vanished', { walk: 'Plan', steps: ONE_CRATE, lines: CRATE_GONE })).toEqual([]);
  expect(
    findingsOf('vanished', { steps: [{ ...ONE_CRATE[0], action: 'Delete' }], lines: CRATE_GONE }),
  ).toEqual([]);
});
