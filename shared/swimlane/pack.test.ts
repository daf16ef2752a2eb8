import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leftEdge, pack } from './pack';
import { anySpans, chart, SEEDED, span } from './testing/charts';

const labels = (lanes) => lanes.map((lane) => lane.map(({ label }) => label).join(' '));

test('takes the topmost free lane', () => {
  const { bars } = chart([
    span('a', 0, 30),
    span('b', 1, 10),
    span('c', 2, 20),
    span('d', 40, 50),
    span('e', 41, 50),
  ]);
  expect(labels(pack(bars.span, true))).toEqual(['a d', 'b e', 'c']);
});

test('without their waits, queued visits share a lane', () => {
  const { bars } = chart([span('a', 0, 10, { workStartMs: 0 }), span('b', 0, 20, { workStartMs: 10 })]);
  expect(labels(pack(bars.span, true))).toEqual(['a', 'b']);
  expect(labels(pack(bars.span, false))).toEqual(['a b']);
});

test('places every bar once, without overlap, in the fewest lanes', () => {
  fc.assert(
    fc.property(anySpans, fc.boolean(), (spans, waits) => {
      const bars = chart(spans).bars.span;
      const lanes = pack(bars, waits);
      const left = (bar) => leftEdge(bar, waits);
      const openAt = (position) => bars.filter((bar) => left(bar) <= position && position < bar.end).length;
      expect(lanes.flat().sort((a, b) => a.index - b.index)).toEqual(bars);
      expect(lanes.every((lane) => lane.slice(1).every((bar, before) => lane[before].end <= left(bar)))).toBe(
        true,
      );
      expect(lanes).toHaveLength(Math.max(...bars.map((bar) => openAt(left(bar)))));
    }),
    SEEDED,
  );
});
