import { expect, test } from 'vitest';
import { callsOf, isProblem, triesOf } from './call';
import { exchange, rpc, runWith } from './testing/calls';

test('RPCs and exchanges are listed together in the order of the log', () => {
  const calls = callsOf(runWith([exchange(20, { span: 0 })], [rpc(10), rpc(30, { endMs: null })]));
  expect(calls.map(({ kind, index, address, durationMs }) => [kind, index, address, durationMs])).toEqual([
    ['rpc', 0, null, 50],
    ['exchange', 0, 'aws_ssm_parameter.db', 5],
    ['rpc', 1, null, null],
  ]);
});

test.each([
  ['ok', { status: 302 }],
  ['failed', { status: 404 }],
  ['failed', { status: 200, error: 'InternalError: try again' }],
  ['unfinished', { status: null, response: null, rpc: 1 }],
  ['unknown', { status: null, response: null, rpc: 0 }],
  ['unknown', { status: null }],
])('an exchange is %s given %j', (status, facts) => {
  const [call] = callsOf(runWith([exchange(1, facts)], [rpc(10), rpc(20, { status: 'unfinished' })]));
  expect([call.status, isProblem(call)]).toEqual([status, status !== 'ok']);
});

function triesAt(http: object[], position: number) {
  const run = runWith(http);
  return triesOf(run, callsOf(run)[position]).map(({ line }) => line);
}

test('the tries of a request are found from any one of them', () => {
  const http = [
    exchange(1),
    exchange(10),
    exchange(15, { rpc: 7 }),
    exchange(20, { attempt: 2 }),
    exchange(30, { attempt: 3 }),
    exchange(40),
  ];
  expect(triesAt(http, 1)).toEqual([10, 20, 30]);
  expect(triesAt(http, 4)).toEqual([10, 20, 30]);
  expect(triesAt(http, 0)).toEqual([1]);
});

test('a retry that cannot be traced back stands alone', () => {
  expect(
    triesAt([exchange(1), exchange(2), exchange(3, { attempt: 2 }), exchange(4, { attempt: 2 })], 3),
  ).toEqual([4]);
});
