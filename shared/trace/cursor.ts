import type { Level, RecordIndex, RecordKind, RecordTable, WallClockMs } from '../parse/record';
import { DAY_MS, MINUTE_MS, parseStamp } from '../parse/time';
import type { RunMs } from './model';
import type { RunRecord } from './run-record';

const LONGEST_RELAY_MS = 60_000;

/** Points at one record after another, and keeps the run's clock: local time, in the first zone seen. */
export class RecordCursor implements RunRecord {
  kind: RecordKind = 'text';
  level: Level | null = null;
  source = '';
  message = '';
  initial = ' ';
  timeMs: RunMs | null = null;
  latestMs: RunMs | null = null;
  startTime: WallClockMs | null = null;
  zoneMinutes: number | null = null;
  private index: RecordIndex = 0;
  /** Once records bring their own dates, a wrapper's times only tell when its lines were flushed. */
  private dated = false;

  constructor(private records: RecordTable) {}

  moveTo(records: RecordTable, index: RecordIndex): void {
    this.records = records;
    this.index = index;
    this.kind = records.kind(index);
    this.level = records.level(index);
    this.source = records.source(index);
    this.message = records.message(index);
    this.initial = this.message[0] ?? ' ';
    const time = records.time(index);
    if (time !== null && (this.kind !== 'text' || !this.dated)) this.tick(time, records.zoneMinutes(index));
  }

  private tick(time: WallClockMs, zone: number | null): void {
    if (!this.dated && this.kind !== 'text' && time >= DAY_MS) {
      this.dated = true;
      this.startTime = this.zoneMinutes = this.latestMs = null;
    }
    this.startTime ??= time;
    this.zoneMinutes ??= zone;
    let elapsed = time - this.startTime;
    if (zone !== null && this.zoneMinutes !== null) elapsed += (this.zoneMinutes - zone) * MINUTE_MS;
    // A time without a date starts again at midnight.
    if (time < DAY_MS && elapsed < -DAY_MS / 2) elapsed += DAY_MS;
    this.timeMs = Math.max(0, elapsed);
    this.latestMs = Math.max(this.latestMs ?? 0, this.timeMs);
  }

  get line(): number {
    return this.records.firstLine(this.index);
  }

  get lastLine(): number {
    return this.records.lastLine(this.index);
  }

  get bare(): boolean {
    return this.records.isBare(this.index);
  }

  get pluginTimeMs(): RunMs | null {
    const written = parseStamp(this.field('timestamp') ?? '').time;
    const relayed = this.records.time(this.index);
    if (written === null || relayed === null || this.timeMs === null) return this.timeMs;
    const delay = relayed - written;
    return delay > 0 && delay < LONGEST_RELAY_MS ? this.timeMs - delay : this.timeMs;
  }

  field(key: string): string | null {
    return this.records.field(this.index, key);
  }

  fields(): Map<string, string> {
    return this.records.fields(this.index);
  }
}
