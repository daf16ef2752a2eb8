import { expect, test } from 'vitest';
import { headlineOf } from './case-headline';

const said = (...outcomes: string[]) =>
  headlineOf({ of: 'run', rows: outcomes.map((outcome) => ({ outcome })) });

test('leads with the worst outcome, and counts the others', () => {
  expect(said('failed', 'failed', 'interrupted', 'unknown', 'succeeded')).toEqual({
    headline: '2 of 5 runs failed',
    rest: '1 was interrupted, 1 does not say how it ended and 1 succeeded.',
  });
});

test('says that all succeeded only if every run says so', () => {
  expect(said('succeeded', 'succeeded').headline).toBe('All 2 runs succeeded');
  expect(said('unknown', 'succeeded').headline).toBe('1 of 2 runs succeeded');
  expect(said('unknown', 'unknown').headline).toBe('2 runs');
});

test('speaks only of the runs read so far while the log is imported', () => {
  const rows = [{ outcome: 'succeeded' }, { outcome: 'succeeded' }];
  expect(headlineOf({ of: 'run', rows }, true).headline).toBe('All 2 runs so far succeeded');
});
