import type { RunMs } from '../model';
import type { RunRecord } from '../run-record';
import type { SignalStore } from './store';

const SHORTEST_MS = 10_000;

/** Notes long gaps between records that show progress. */
export class SilenceReader {
  private line = 0;
  private timeMs: RunMs | null = null;
  private prompt = false;

  constructor(private readonly store: SignalStore) {}

  read(record: RunRecord, message: string): void {
    const { timeMs } = record;
    if (timeMs === null || record.kind !== 'log' || isHeartbeat(record)) return;
    if (this.timeMs !== null && timeMs - this.timeMs >= SHORTEST_MS) {
      const silence = this.store.add(record, String(record.line), { kind: 'silence', prompt: this.prompt });
      silence.line = this.line;
      silence.timeMs = this.timeMs;
      silence.lastLine = record.line;
    }
    this.line = record.line;
    this.timeMs = Math.max(timeMs, this.timeMs ?? timeMs);
    this.prompt = record.initial === 'c' && message.startsWith('command: asking for input');
  }
}

/** Core repeats every five seconds what each blocked vertex is waiting for. */
function isHeartbeat({ initial, message }: RunRecord): boolean {
  if (initial === 'd') return message.startsWith('dag/walk: vertex');
  return initial === 'v' && message.includes(', waiting for: ');
}
