import { expect, test } from 'vitest';
import { findingsOf, type Story } from '../testing/story';

const grantedAfter = (seconds: number): Story => ({
  lines: [
    [0, '[TRACE] backend/local: requesting state lock for workspace "default"'],
    [seconds, '[TRACE] backend/local: reading remote state for workspace "default"'],
  ],
});

test('reports a long wait for the lock, and not a short one', () => {
  expect(findingsOf('lock-wait', grantedAfter(20))[0].message).toContain('waited 20');
  expect(findingsOf('lock-wait', grantedAfter(1))).toEqual([]);
});
