import { BACKEND_RESPONDED, STATE_WRITE_ENDED, STATE_WRITE_STARTED } from '../../parse/phrases/state';
import type { Span } from '../model';
import type { RunRecord } from '../run-record';
import { endSpan, type SpanRecorder } from '../spans';

/** Most state writes log no end, so the backend's last response, or else core's next line, stands in for one. */
export class StateWrites {
  private latest: Span | null = null;
  private open = false;
  private answered = false;

  constructor(private readonly recorder: SpanRecorder) {}

  get heedsChatter(): boolean {
    return this.open;
  }

  read(record: RunRecord): void {
    const { latest } = this;
    const ended = latest !== null && STATE_WRITE_ENDED.isIn(record);
    if (latest && (ended || (this.open && record.source === ''))) {
      if (ended || !this.answered) endSpan(latest, record);
      this.open = this.answered = false;
    } else if (latest && this.open) {
      this.answered = BACKEND_RESPONDED.isIn(record);
      if (this.answered) endSpan(latest, record);
    }
    if (ended) this.latest = null;
    const started = this.open ? null : STATE_WRITE_STARTED.valuesIn(record);
    if (!started) return;
    this.latest = this.recorder.add(record, started.path ?? 'remote state', 'state');
    this.latest.inferred = this.open = true;
  }
}
