import type { SlotSample } from '../../shared/diagnose/time/slots';

export interface SlotColumn {
  busy: number;
  queued: number;
}

/** The mean use of slots in each of `count` equal stretches of time, so that a chart costs the same for any walk. */
export function slotColumns(
  samples: SlotSample[],
  startMs: number,
  endMs: number,
  count: number,
): SlotColumn[] {
  const columns = Array.from({ length: count }, () => ({ busy: 0, queued: 0 }));
  const place = (timeMs: number): number => Math.max(0, ((timeMs - startMs) / (endMs - startMs)) * count);
  for (const [at, { timeMs, busy, queued }] of samples.entries()) {
    const from = place(timeMs);
    const to = Math.min(count, place(samples[at + 1]?.timeMs ?? endMs));
    for (let index = Math.floor(from); index < to; index++) {
      const column = columns[index];
      const share = Math.min(to, index + 1) - Math.max(from, index);
      if (!column) continue;
      column.busy += busy * share;
      column.queued += queued * share;
    }
  }
  return columns;
}
