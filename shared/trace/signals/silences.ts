import { ASKING_FOR_INPUT } from '../../parse/phrases/walks';
import type { RunMs } from '../model';
import type { RunRecord } from '../run-record';
import { HEARTBEAT } from './blocked-vertices';
import type { SignalStore } from './store';

const SHORTEST_MS = 10_000;

/** Notes long gaps between records that show progress. */
export class SilenceReader {
  private line = 0;
  private timeMs: RunMs | null = null;
  private prompt = false;

  constructor(private readonly store: SignalStore) {}

  read(record: RunRecord): void {
    const { timeMs } = record;
    const fromCore = record.source === '';
    if (timeMs === null || record.kind !== 'log' || (fromCore && HEARTBEAT.isIn(record))) return;
    if (this.timeMs !== null && timeMs - this.timeMs >= SHORTEST_MS) {
      const silence = this.store.add(record, String(record.line), { kind: 'silence', prompt: this.prompt });
      silence.line = this.line;
      silence.timeMs = this.timeMs;
      silence.lastLine = record.line;
    }
    this.line = record.line;
    this.timeMs = Math.max(timeMs, this.timeMs ?? timeMs);
    this.prompt = fromCore && ASKING_FOR_INPUT.isIn(record);
  }
}
