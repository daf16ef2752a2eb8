import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diagnose } from '../diagnose/diagnose';
import { runOf } from '../testing/runs';
import { chartOf } from './chart';
import { peakIn } from './slots';
import { anySpans, chart, diagnosed, exchange, rpc, SEEDED, span } from './testing/charts';

describe('a log with whole seconds', () => {
  const { bars, axis } = chart(
    [
      span('a_a.first', 1000, 1000, { line: 10, endLine: 11 }),
      span('a_a.second', 1000, 1000, { line: 500, workStartMs: 1000, workLine: 502, endLine: 503 }),
      span('a_a.long', 1000, 3000, { line: 501, endLine: 900 }),
    ],
    { resolutionMs: 1000, durationMs: 3000, rpcs: [rpc('Apply', 1950, 1990, { line: 502, endLine: 502 })] },
  );
  const [first, second, long] = bars.span;

  test('spreads visits of 0 s over their second, in log order', () => {
    expect(axis.unit).toBe('seconds');
    expect(first.start).toBe(1000);
    expect(first.end - first.start).toBeGreaterThan(100);
    expect(second.start).toBeGreaterThanOrEqual(first.end);
    expect(long.start).toBeGreaterThan(second.start);
    expect(second.slotStart).toBeGreaterThan(long.start);
    expect(second.end).toBeLessThanOrEqual(2000);
    expect(second).toMatchObject({ workMs: 0, waitMs: 0, workStart: second.start });
  });

  test("keeps a plugin's finer times inside the visit that its lines are in", () => {
    expect(bars.rpc[0].start).toBeGreaterThanOrEqual(second.slotStart);
    expect(bars.rpc[0].end).toBeLessThanOrEqual(second.end);
  });
});

test('a log without times is laid out by line', () => {
  const { axis, bars, extent } = chart(
    [
      span('a_a.a', null, null, { line: 40, endLine: 44 }),
      span('a_a.b', null, null, { line: 45, endLine: 49 }),
    ],
    { durationMs: null, walks: [] },
  );
  expect(axis.unit).toBe('lines');
  expect(bars.span).toMatchObject([
    { start: 40, end: 45, inferred: false },
    { start: 45, end: 50 },
  ]);
  expect(extent).toEqual({ start: 40, end: 50 });
});

test('output that states no duration is not said to take 0 s', () => {
  const run = runOf('a_a.a: Creating...\na_a.a: Creation complete\n');
  const { axis, bars, walks } = chartOf({ run, diagnosis: diagnose(run) })!;
  expect([axis.unit, bars.span[0].workMs, walks[0].durationMs]).toEqual(['lines', null, null]);
});

test('an untimed visit among timed ones goes between its neighbours, marked as inferred', () => {
  const untimed = span('a_a.ui', null, null, { line: 1000, endLine: 1400 });
  const { bars } = chart([span('a_a.a', 0, 200), untimed, span('a_a.b', 400, 600)]);
  expect(bars.span[1]).toMatchObject({ inferred: true, workMs: null });
  expect(bars.span[1].start).toBeGreaterThan(200);
  expect(bars.span[1].end).toBeLessThan(400);
});

test('an unfinished visit runs to the end of the log, and one whose end is merely unlogged does not', () => {
  const { bars, extent } = chart([
    span('a_a.hung', 100, null, { status: 'unfinished', workStartMs: 300 }),
    span('a_a.quiet', 100, null, { status: 'unknown' }),
  ]);
  expect(bars.span[0]).toMatchObject({ end: extent.end, waitMs: 200, workMs: 700 });
  expect(bars.span[1].end).toBeLessThanOrEqual(101);
  expect(bars.span[1].workMs).toBeNull();
});

test('an exchange fails by its status or by an error inside a 200, and hangs with its call', () => {
  const http = [
    exchange('ok', 1, 2),
    exchange('throttled', 1, 2, { status: 400 }),
    exchange('sly', 1, 2, { error: 'quota' }),
    exchange('hung', 1, 2, { status: null, endMs: null, response: null, rpc: 0 }),
    exchange('clipped', 1, 2, { status: null, endMs: null, response: null }),
  ];
  const { bars } = chart([], { http, rpcs: [rpc('Apply', 0, 5, { status: 'unfinished' })] });
  expect(bars.exchange.map(({ status }) => status)).toEqual([
    'ok',
    'failed',
    'failed',
    'unfinished',
    'unknown',
  ]);
});

test('slots count work apart from waiting, and only where the log tells them apart', () => {
  const { slots } = chart([
    span('a_a.a', 0, 100, { workStartMs: 0 }),
    span('a_a.b', 0, 200, { workStartMs: 100 }),
    span('a_a.c', 0, 300, { workStartMs: 200 }),
    span('a_a.unseen', 0, 300),
    span('plugin', 0, 300, { role: 'process', origin: 'log', workStartMs: 10 }),
  ]);
  expect(slots?.busy.peak).toBe(1);
  expect(peakIn(slots!.waiting, { start: 50, end: 150 })).toBe(2);
  expect(chart([span('a_a.unseen', 0, 300)]).slots).toBeNull();
});

test('a run without spans or calls has no chart', () => {
  expect(chartOf(diagnosed([]))).toBeNull();
});

test('every bar has some length of work and lies inside the extent', () => {
  fc.assert(
    fc.property(anySpans, fc.constantFrom(1, 1000), (spans, resolutionMs) => {
      const { bars, extent } = chart(spans, { resolutionMs });
      const sound = bars.span.filter(
        ({ start, workStart, end }) =>
          extent.start <= start && start <= workStart && workStart < end && end <= extent.end,
      );
      expect(sound).toHaveLength(spans.length);
    }),
    SEEDED,
  );
});
