import type { RunMs } from '../model';

/** A line that matters to the diagnosis and belongs to no span or call. */
export interface Signal {
  kind: string;
  line: number;
  timeMs: RunMs | null;
}
