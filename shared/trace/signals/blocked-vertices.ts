import { detach } from '../../base/detach';
import { anyOf } from '../../parse/phrase';
import { DEPENDENCY_AWAITED } from '../../parse/phrases/old-vertices';
import { VERTEX_WAITS } from '../../parse/phrases/vertices';
import { WALK_STARTED } from '../../parse/phrases/walks';
import { progressLineOf } from '../dialects/progress';
import type { RunRecord } from '../run-record';
import type { SignalStore } from './store';

/** Core repeats every five seconds what each blocked vertex is waiting for. */
export const HEARTBEAT = anyOf(VERTEX_WAITS, DEPENDENCY_AWAITED);

/** In the tail of a log, the start of the work that hangs is cut off. Only those that wait for it name it. */
export class BlockedVertices {
  private sawWalkStart = false;
  private sawWait = false;

  constructor(private readonly store: SignalStore) {}

  readCore(record: RunRecord): void {
    this.sawWalkStart ||= WALK_STARTED.isIn(record);
    const { name, other } = (!this.sawWalkStart && HEARTBEAT.valuesIn(record)) || {};
    if (!name || !other) return;
    this.sawWait = true;
    this.store.add(record, name, { kind: 'blocked', vertex: name, awaits: '' }).awaits = detach(other);
  }

  readText(record: RunRecord): void {
    const { address, statedMs } =
      (this.sawWait && !this.sawWalkStart && progressLineOf(record.message)) || {};
    if (address && statedMs)
      this.store.add(record, address, { kind: 'elapsed', address, ms: 0 }).ms = statedMs;
  }
}
