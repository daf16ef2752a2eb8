import { expect, test } from 'vitest';
import { chart, span } from '../../shared/swimlane/testing/charts';
import { barOfSelection, findBars, intervalOfRange, placeOfBrush } from './selection';

test('a brush on a whole-second log takes whole seconds', () => {
  const shown = chart([span('a', 0, 5000)], { resolutionMs: 1000, durationMs: 5000 });
  const { timeRange } = placeOfBrush(shown, { start: 1200, end: 2300 });
  expect(timeRange).toEqual({ startMs: 1000, endMs: 2999 });
  expect(intervalOfRange(shown, timeRange)).toEqual({ start: 1000, end: 3000 });
});

test('a brush on a log without times selects lines', () => {
  const shown = chart([span('a', null, null, { line: 5, endLine: 50 })], { durationMs: null });
  expect(placeOfBrush(shown, { start: 7.5, end: 20.2 })).toEqual({
    selection: { kind: 'lines', lines: { first: 7, last: 20 } },
  });
});

test('selected lines stand for the bar that they belong to', () => {
  const shown = chart([span('a', 0, 5)]);
  const lines = { first: 3, last: 3 };
  expect(barOfSelection(shown, { kind: 'lines', lines, span: 0 })?.label).toBe('a');
  expect(barOfSelection(shown, { kind: 'lines', lines, span: null })).toBeNull();
});

test('finds the whole name first, in the last walk first', () => {
  const shown = chart([
    span('a.db', 0, 1),
    span('a.db_user', 2, 3, { walk: 1 }),
    span('a.db', 4, 5, { walk: 1 }),
    span('a.web', 6, 7),
  ]);
  expect(findBars(shown, shown.bars.span, ' A.DB').map(({ index }) => index)).toEqual([2, 0, 1]);
});
