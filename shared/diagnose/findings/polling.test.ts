import { expect, test } from 'vitest';
import { exchange, findingsOf, PROVIDER, type Line } from '../testing/story';

const every = (ms: number, count: number) => () => ({
  http: Array.from({ length: count }, (_, at) =>
    exchange({ method: 'GET', operation: 'GetCrate', startMs: at * ms }),
  ),
});

test('reports the same request made for a long time', () => {
  expect(findingsOf('polling', {}, every(10_000, 6))[0].details[0]).toMatch(/^GetCrate: 6 polls in 50/);
});

test('falls back on the pauses that the provider logs', () => {
  const lines = [0, 10, 20, 30].map((at): Line => [
    at,
    `[TRACE] ${PROVIDER}: [TRACE] Waiting 10s before next try`,
  ]);
  expect(findingsOf('polling', { lines })[0].details[0]).toMatch(/^acme provider: 4 polls/);
});

test('a short wait, or the quick pages of a list, is not long polling', () => {
  expect(findingsOf('polling', {}, every(2000, 5))).toEqual([]);
  expect(findingsOf('polling', {}, every(100, 400))).toEqual([]);
});
