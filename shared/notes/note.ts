import type { LineRange } from '../parse/block';
import type { RunMs } from '../trace/model';

/** Every anchor has source lines, so that a note stays put when a better parser rebuilds the trace. */
export type Anchor = { lines: LineRange } & (
  | { kind: 'lines' }
  | { kind: 'span'; address: string }
  | { kind: 'exchange' }
  | { kind: 'time'; startMs: RunMs; endMs: RunMs }
);

/** A note without text is a bookmark. */
export interface Note {
  id: string;
  anchor: Anchor;
  text: string;
  tags: string[];
  severity: 'info' | 'warning' | 'error';
  createdAt: number;
}
