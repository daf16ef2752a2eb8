import { expect, test } from 'vitest';
import { findingsOf, independent } from '../testing/story';

test('says that the slots were the limit, and what more would give', () => {
  const [finding] = findingsOf('slot-bound', independent(12, 2));
  expect(finding.message).toMatch(/All 2 slots were taken for 100%.*-parallelism=8 it would take about 2\D/);
});

test('does not promise a gain when the steps are so short that they are mostly computing', () => {
  const [finding] = findingsOf('slot-bound', independent(100, 2, 0.05));
  expect(finding.severity).toBe('info');
  expect(finding.message).toContain('CPU');
});

test('full slots with nothing queued are fine', () => {
  expect(findingsOf('slot-bound', independent(4, 4, 10))).toEqual([]);
});
