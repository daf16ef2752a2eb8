import { expect, test } from 'vitest';
import { centred, confined, zoomed } from './viewport';

const between = (start, end) => ({ start, end });

test('zooming keeps one position still, and has a limit', () => {
  expect(zoomed(between(0, 100), 2, 20)).toEqual(between(10, 60));
  expect(zoomed(between(0, 100), 1e9, 0)).toEqual(between(0, 0.5));
});

test('a window stops at the ends of the run without shrinking', () => {
  expect(confined(between(-30, 20), between(0, 100))).toEqual(between(0, 50));
  expect(confined(between(90, 140), between(0, 100))).toEqual(between(50, 100));
  expect(confined(between(-500, 500), between(0, 100))).toEqual(between(0, 100));
});

test('centring keeps the length', () => {
  expect(centred(between(0, 100), 200)).toEqual(between(150, 250));
});
