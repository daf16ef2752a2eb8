import fc from 'fast-check';
import { expect, test } from 'vitest';
import { marksOf } from './marks';
import { pack } from './pack';
import { anySpans, chart, SEEDED, span } from './testing/charts';

test('a crowded lane gives few marks, and still shows its one failure in place', () => {
  const spans = Array.from({ length: 20_000 }, (_, n) =>
    span('a', n, n + 1, n === 12_000 ? { status: 'failed' } : {}),
  );
  const { bars, extent } = chart(spans, { durationMs: 20_000 });
  const marks = marksOf(bars.span, extent, 1000, true);
  expect(marks.length).toBeLessThan(100);
  const failed = marks.filter(({ bar }) => bar.status === 'failed');
  expect(failed).toHaveLength(1);
  expect(failed[0].left).toBeGreaterThan(570);
  expect(failed[0].right).toBeLessThan(630);
  expect(
    marksOf(bars.span, { start: 100.25, end: 109.75 }, 1000, true).every(({ count }) => count === 1),
  ).toBe(true);
});

test('stands for exactly the bars in the window', () => {
  fc.assert(
    fc.property(anySpans, fc.nat(900), fc.integer({ min: 1, max: 1000 }), (spans, from, length) => {
      const window = { start: from + 0.01, end: from + length + 0.01 };
      for (const lane of pack(chart(spans).bars.span, true)) {
        const counted = marksOf(lane, window, 200, true).reduce((sum, { count }) => sum + count, 0);
        expect(counted).toBe(
          lane.filter(({ start, end }) => end >= window.start && start <= window.end).length,
        );
      }
    }),
    SEEDED,
  );
});
