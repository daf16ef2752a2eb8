import { openingOf } from '../parse/openings';
import type { Level, RecordIndex, RecordKind, RecordTable, WallClockMs } from '../parse/record';
import { byPluginClock, DAY_MS, type Stamp } from '../parse/time';
import { elapsedAt, type RunClock } from './clock';
import type { RunMs } from './model';
import { CommandBounds } from './output/command-bounds';
import type { RunRecord } from './run-record';

/** A wrapper whose stamps are this close to the records' own passes lines on as they are written. */
const LIVE_LAG_MS = 1000;
/** More come only from processes in different zones that write to one file. */
const MOST_ZONE_CHANGES = 16;

/** Points at one record after another, and keeps the run's clock. */
export class RecordCursor implements RunRecord {
  kind: RecordKind = 'text';
  level: Level | null = null;
  source = '';
  opening = openingOf('');
  timeMs: RunMs | null = null;
  latestMs: RunMs | null = null;
  clock: RunClock = { startTime: null, zoneMinutes: null, zoneChanges: [] };
  private readonly stamp: Stamp = { time: null, zoneMinutes: null };
  private index: RecordIndex = 0;
  /** Once records bring their own dates, a wrapper's times only tell when its lines were flushed. */
  private dated = false;
  private recordTimed = false;
  private wrapperIsLive = false;
  private endTimed = false;
  private readonly bounds = new CommandBounds();

  constructor(private records: RecordTable) {}

  moveTo(records: RecordTable, index: RecordIndex): void {
    this.records = records;
    this.index = index;
    this.kind = records.kind(index);
    this.level = records.level(index);
    this.source = records.source(index);
    this.opening = records.opening(index);
    const time = records.time(index);
    if (time === null) return;
    if (this.kind === 'text') return this.timeOutput(time, records.zoneMinutes(index));
    this.recordTimed = true;
    this.endTimed = false;
    this.tick(time, records.zoneMinutes(index));
  }

  private timeOutput(time: WallClockMs, zoneMinutes: number | null): void {
    const moment = this.bounds.momentOf(this.message);
    if (!this.dated) {
      if (moment === 'start' && !this.recordTimed) this.resetClock();
      if (moment !== 'after') this.tick(time, zoneMinutes);
      return;
    }
    // At INFO the last record can come long before the command's end, which then only the wrapper has timed.
    const ms = elapsedAt(this.clock, this.line, { time, zoneMinutes }) ?? 0;
    this.wrapperIsLive ||= Math.abs(ms - (this.latestMs ?? 0)) < LIVE_LAG_MS;
    if (!this.wrapperIsLive || this.endTimed || (moment !== 'end' && moment !== 'error')) return;
    this.endTimed = true;
    this.latestMs = Math.max(this.latestMs ?? 0, ms);
  }

  private resetClock(): void {
    this.clock = { startTime: null, zoneMinutes: null, zoneChanges: [] };
    this.latestMs = null;
  }

  private tick(time: WallClockMs, zone: number | null): void {
    if (!this.dated && this.kind !== 'text' && time >= DAY_MS) {
      this.dated = true;
      this.resetClock();
    }
    const { clock, stamp } = this;
    if (time === stamp.time && zone === stamp.zoneMinutes && clock.startTime !== null) return;
    clock.startTime ??= time;
    clock.zoneMinutes ??= zone;
    stamp.time = time;
    stamp.zoneMinutes = zone;
    this.timeMs = Math.max(0, elapsedAt(clock, this.line, stamp) ?? 0);
    this.latestMs = Math.max(this.latestMs ?? 0, this.timeMs);
    const { zoneChanges } = clock;
    if (zone === null || zone === (zoneChanges.at(-1) ?? clock).zoneMinutes) return;
    if (zoneChanges.length < MOST_ZONE_CHANGES)
      zoneChanges.push({ line: this.line, atMs: this.timeMs, zoneMinutes: zone });
  }

  get message(): string {
    return this.records.message(this.index);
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
    return byPluginClock(this.records, this.index, this.timeMs);
  }

  field(key: string): string | null {
    return this.records.field(this.index, key);
  }

  fields(): Map<string, string> {
    return this.records.fields(this.index);
  }
}
