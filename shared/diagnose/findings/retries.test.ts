import { expect, test } from 'vitest';
import { exchange, findingsOf } from '../testing/story';

const retried = (status: number) => () => ({
  http: [exchange({ status }), exchange({ attempt: 2, startMs: 20_000 })],
});

test('reports an error that was retried, as a warning when it cost much', () => {
  expect(findingsOf('retries', {}, retried(503))).toMatchObject([
    { severity: 'warning', count: 1, exchanges: [0] },
  ]);
});

test('leaves throttling to its own finding, and ignores an error that nothing retried', () => {
  expect(findingsOf('retries', {}, retried(429))).toEqual([]);
  expect(findingsOf('retries', {}, () => ({ http: [exchange({ status: 404 }), exchange({})] }))).toEqual([]);
});
