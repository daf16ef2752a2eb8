import type { Bar } from './bars';
import type { Interval } from './interval';

/** A stretch over which a count stays the same. */
export interface Step extends Interval {
  count: number;
}

export interface Slots {
  busy: Step[];
  waiting: Step[];
  mostBusy: number;
  mostWaiting: number;
}

/** Counts only visits that were seen to take a slot: for the others, waiting and work look the same. */
export function slotsOf(bars: readonly Bar[]): Slots | null {
  const seen = bars.filter((bar) => bar.slotStart !== null && bar.status !== 'skipped');
  if (seen.length === 0) return null;
  const busy = countOver(seen.map(({ start, slotStart, end }) => ({ start: slotStart ?? start, end })));
  const waiting = countOver(seen.map(({ start, workStart }) => ({ start, end: workStart })));
  const peak = (steps: Step[]): number => steps.reduce((most, { count }) => Math.max(most, count), 0);
  return { busy, waiting, mostBusy: peak(busy), mostWaiting: peak(waiting) };
}

function countOver(intervals: Interval[]): Step[] {
  const starts = Float64Array.from(intervals, ({ start }) => start).sort();
  const ends = Float64Array.from(intervals, ({ end }) => end).sort();
  const steps: Step[] = [];
  let started = 0;
  let ended = 0;
  let start = -Infinity;
  while (ended < ends.length) {
    const end = Math.min(starts[started] ?? Infinity, ends[ended] ?? Infinity);
    if (started > ended) steps.push({ start, end, count: started - ended });
    while (starts[started] === end) started++;
    while (ends[ended] === end) ended++;
    start = end;
  }
  return steps;
}
