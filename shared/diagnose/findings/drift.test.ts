import { expect, test } from 'vitest';
import { findingsOf, ONE_CRATE, PROVIDER, type Line } from '../testing/story';

const GONE: Line = [1, `[WARN]  ${PROVIDER}: Crate (c-17) not found, removing from state`];

test('gone during a refresh is a note, counted once when the terminal repeats it', () => {
  const lines: Line[] = [GONE, [3, '\n  # acme_crate.pears has been deleted']];
  const expected = [{ severity: 'info', address: 'acme_crate.pears', count: 1 }];
  expect(findingsOf('drift', { walk: 'Plan', steps: ONE_CRATE, lines: [GONE] })).toMatchObject(expected);
  expect(findingsOf('drift', { walk: 'Plan', steps: ONE_CRATE, lines })).toMatchObject(expected);
});

test('gone during a create is not drift', () => {
  expect(findingsOf('drift', { steps: ONE_CRATE, lines: [GONE] })).toEqual([]);
});
