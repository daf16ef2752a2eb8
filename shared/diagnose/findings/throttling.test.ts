import { expect, test } from 'vitest';
import { exchange, findingsOf, PROVIDER, type Line } from '../testing/story';

const MENTION: Line = [
  1,
  `[DEBUG] ${PROVIDER}: [DEBUG] PUT https://api.acme.test/crates?sig=abc (status: 429): retrying in 1.5s (9 left)`,
];

test('counts throttled calls, retries and lost time, also under status 400', () => {
  const refused = { status: 400, error: 'ThrottlingException: Rate exceeded' };
  const http = [
    exchange(refused),
    exchange({ ...refused, attempt: 2, startMs: 1000 }),
    exchange({ attempt: 3, startMs: 3000 }),
  ];
  const [finding] = findingsOf('throttling', {}, () => ({ http }));
  expect(finding).toMatchObject({ count: 2, exchanges: [0, 1] });
  expect(finding.details).toEqual([
    expect.stringMatching(/^CreateCrate: 2 calls \(HTTP 400\), 2 retried, 3\D.* lost$/),
  ]);
});

test('counts a retry that a provider only mentions, and leaves out the query string', () => {
  expect(findingsOf('throttling', { lines: [MENTION] })[0].details[0]).toMatch(/^PUT \/crates: 1 call.*1\.5/);
});

test('does not count a call twice when it is both dumped and mentioned', () => {
  expect(
    findingsOf('throttling', { lines: [MENTION] }, () => ({ http: [exchange({ status: 429 })] }))[0].count,
  ).toBe(1);
});

test('other errors, and rate-limit headers, are not throttling', () => {
  const lines: Line[] = [[1, `[DEBUG] ${PROVIDER}: X-Ratelimit-Remaining: 4987`]];
  expect(
    findingsOf('throttling', { lines }, () => ({
      http: [exchange({ status: 400, error: 'ValidationError' })],
    })),
  ).toEqual([]);
});
