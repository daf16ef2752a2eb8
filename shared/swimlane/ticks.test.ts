import { expect, test } from 'vitest';
import { ticksOf } from './ticks';

test.each([
  ['milliseconds', 0, 1000, ['0.0 s', '0.5 s', '1.0 s']],
  ['milliseconds', 61_000.5, 61_002.5, ['1 min 1.000 s', '1 min 1.001 s', '1 min 1.002 s']],
  ['milliseconds', 0, 90_000, ['0 s', '30 s', '1 min', '1 min 30 s']],
  ['milliseconds', 3_000_000, 8_000_000, ['1 h', '1 h 30 min', '2 h']],
  ['seconds', 0, 1999, ['0 s', '1 s']],
  ['seconds', 4200, 4300, ['4 s']],
  ['lines', 900, 2100, ['line 1,000', 'line 1,500', 'line 2,000']],
])('%s from %d to %d', (unit, start, end, labels) => {
  expect(ticksOf(unit, { start, end }, 330).map(({ label }) => label)).toEqual(labels);
});
