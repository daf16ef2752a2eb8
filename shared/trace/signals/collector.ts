import type { RunRecord } from '../run-record';
import type { Signal } from './signal';

/** Sees every record of a run. */
export class SignalCollector {
  private readonly found: Signal[] = [];

  read(record: RunRecord): void {
    if (record.level === 'error')
      this.found.push({ kind: 'error', line: record.line, timeMs: record.timeMs });
  }

  /** What was found so far; reading may go on afterwards. */
  signals(): Signal[] {
    return [...this.found];
  }
}
