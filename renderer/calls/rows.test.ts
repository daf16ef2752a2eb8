import { expect, test } from 'vitest';
import { callsOf } from './call';
import { filterCalls, groupCalls, NO_FILTER } from './rows';
import { exchange, rpc, runWith } from './testing/calls';

const calls = callsOf(
  runWith(
    [
      exchange(110, { status: 400, error: 'ThrottlingException', span: 0 }),
      exchange(120, { attempt: 2, span: 0 }),
      exchange(300, { operation: 'STS/GetCallerIdentity', startMs: null, endMs: null }),
    ],
    [rpc(100), rpc(200, { status: 'unfinished', endMs: null })],
  ),
);
const linesOf = (filter: object, range = null) =>
  filterCalls(calls, { ...NO_FILTER, ...filter }, range).map(({ line }) => line);

test('words match the operation, status, resource and error, and a minus excludes', () => {
  expect(linesOf({ words: 'throttling 400' })).toEqual([110]);
  expect(linesOf({ words: 'parameter.db -failed' })).toEqual([120]);
});

test('problems are failures, retries and calls that never ended', () => {
  expect(linesOf({ problemsOnly: true })).toEqual([110, 120, 200]);
  expect(linesOf({ problemsOnly: true, kind: 'rpc' })).toEqual([200]);
});

test('a time range keeps the calls that were going on during it', () => {
  expect(linesOf({}, { startMs: 118, endMs: 121 })).toEqual([100, 120]);
  expect(linesOf({}, { startMs: 900, endMs: 999 })).toEqual([200]);
});

test('a group sums up its calls', () => {
  expect(groupCalls(calls).slice(1)).toMatchObject([
    { operation: 'SSM/PutParameter', failed: 1, retries: 1, startMs: 110, endMs: 125, durationMs: 10 },
    { operation: 'STS/GetCallerIdentity', failed: 0, startMs: null, durationMs: null },
  ]);
});
