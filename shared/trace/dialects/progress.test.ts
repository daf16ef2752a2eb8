import { expect, it } from 'vitest';
import { APPLY_WALK, modernLog, stamp } from '../../testing/log-text';
import { runOf } from '../../testing/runs';

it('keeps a clock for plain output from the times that it states', () => {
  const run = runOf(
    [
      'a.one: Creating...',
      'a.one: Still creating... [10s elapsed]',
      'a.one: Creation complete after 1m5s [id=1]',
      'a.two["x"]: Destroying... [id=2]',
    ].join('\n'),
  );
  expect(run).toMatchObject({ detail: 'ui', durationMs: 65_000 });
  expect(run.spans).toMatchObject([
    { action: 'create', startMs: 0, endMs: 65_000, inferred: true },
    { address: 'a.two["x"]', action: 'delete', startMs: 65_000, status: 'unfinished' },
  ]);
});

it('gives no times where the output states none', () => {
  expect(runOf('a.one: Creating...\na.one: Creation complete').spans).toMatchObject([
    { status: 'ok', startMs: null, endMs: null },
  ]);
});

it('fails the resource that an error box names', () => {
  const box = [
    '╷',
    '│ Error: too hot',
    '│ ',
    '│   with a.one[0],',
    '│   on main.tf line 1, in resource "a" "one":',
    '│    1: resource "a" "one" {',
    '│ ',
    '│ Let it cool.',
    '╵',
  ];
  const run = runOf(['a.one[0]: Creating...', ...box].join('\n'));
  expect(run.diagnostics).toMatchObject([
    { summary: 'too hot', detail: 'Let it cool.', address: 'a.one[0]', lines: { first: 3, last: 9 } },
  ]);
  expect(run.spans).toMatchObject([{ status: 'failed', error: 'too hot' }]);
});

it('reads the JSON stream', () => {
  const event = (ms: number, type: string) =>
    JSON.stringify({
      '@level': 'info',
      '@message': '',
      '@module': 'tofu.ui',
      '@timestamp': stamp(ms),
      type,
      hook: { resource: { addr: 'a.one' }, action: 'update' },
    });
  expect(runOf(`${event(0, 'apply_start')}\n${event(1500, 'apply_errored')}`).spans).toMatchObject([
    { action: 'update', status: 'failed', endMs: 1500 },
  ]);
});

it('at DEBUG, joins the log and the UI into one span, with edges through locals', () => {
  const references = [
    '0 DEBUG ReferenceTransformer: "a.two" references: [local.x (expand)]',
    '0 DEBUG ReferenceTransformer: "local.x (expand)" references: [a.one["k 1"]]',
  ];
  const run = runOf(
    modernLog(
      ...references,
      APPLY_WALK,
      'a.one["k 1"]: Creating...',
      '5 DEBUG a.one["k 1"]: applying the planned Create change',
      '900 DEBUG other',
      'a.one["k 1"]: Creation complete after 1s',
      '950 DEBUG a.two: applying the planned Create change',
      '990 ERROR vertex "a.two" error: no',
    ),
  );
  expect(run.spans).toMatchObject([
    { status: 'ok', endMs: 900 },
    { status: 'failed', dependencies: [0] },
  ]);
});
