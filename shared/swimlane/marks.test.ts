import fc from 'fast-check';
import { expect, test } from 'vitest';
import { marksOf } from './marks';
import { lanesOf, pack } from './pack';
import { anySpans, chart, SEEDED, span } from './testing/charts';

test('a crowded lane gives few marks, and loses no failure among them', () => {
  const spans = Array.from({ length: 20_000 }, (_, n) =>
    span('a', n, n + 1, n === 12_000 ? { status: 'failed' } : {}),
  );
  const { bars, extent } = chart(spans, { durationMs: 20_000 });
  const [failures, crowded] = lanesOf(bars.span, true);
  expect(marksOf(failures, extent, 1000, true)).toMatchObject([{ count: 1, left: expect.closeTo(600, 0) }]);
  expect(marksOf(crowded, extent, 1000, true).length).toBeLessThan(100);
  expect(marksOf(crowded, { start: 100.75, end: 109.75 }, 1000, true).map(({ count }) => count)).toEqual(
    Array(10).fill(1),
  );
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
