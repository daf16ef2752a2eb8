import type { RecordIndex, RecordTable, WallClockMs } from './record';

export const DAY_MS = 86_400_000;
export const MINUTE_MS = 60_000;

/** `2026/12/25 11:31:10` or `2026-12-25T11:32:17.545-0500`. */
export const STAMP = String.raw`[12]\d{3}[-/][01]\d[-/][0-3]\d[T ]\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?`;

export interface Stamp {
  time: WallClockMs | null;
  zoneMinutes: number | null;
}

const LONGEST_RELAY_MS = 60_000;
const WHOLE_STAMP = new RegExp(`^${STAMP}$`);
const ZERO = 48;
const DOT = 46;
const PLUS = 43;
const MINUS = 45;
const UTC = 90;

let lastDate = 0;
let lastMidnight = 0;

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - ZERO) * 10 + text.charCodeAt(at + 1) - ZERO;
}

/** Reads text that matched `STAMP`. Runs on every line, hence character codes and no new object. */
export function readStamp(text: string, start: number, end: number, into: Stamp): void {
  const year = twoDigits(text, start) * 100 + twoDigits(text, start + 2);
  const month = twoDigits(text, start + 5);
  const day = twoDigits(text, start + 8);
  const date = year * 10_000 + month * 100 + day;
  if (date !== lastDate) {
    lastDate = date;
    lastMidnight = Date.UTC(year, month - 1, day);
  }
  const minutes = twoDigits(text, start + 11) * 60 + twoDigits(text, start + 14);
  let time = lastMidnight + minutes * MINUTE_MS + twoDigits(text, start + 17) * 1000;
  let at = start + 19;
  if (at < end && text.charCodeAt(at) === DOT) {
    for (let scale = 100; ++at < end; scale = Math.floor(scale / 10)) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) break;
      time += digit * scale;
    }
  }
  const sign = at < end ? text.charCodeAt(at) : 0;
  into.time = time;
  if (sign === PLUS || sign === MINUS) {
    const offset = twoDigits(text, at + 1) * 60 + twoDigits(text, end - 2);
    into.zoneMinutes = sign === PLUS ? offset : 0 - offset;
  } else into.zoneMinutes = sign === UTC ? 0 : null;
}

/** A time of day without a date falls on the first day of 1970. */
export function parseStamp(text: string): Stamp {
  const stamp: Stamp = { time: null, zoneMinutes: null };
  const dated = text[2] === ':' ? `1970-01-01T${text}` : text;
  if (WHOLE_STAMP.test(dated)) readStamp(dated, 0, dated.length, stamp);
  return stamp;
}

export function stampOf(records: RecordTable, index: RecordIndex): Stamp {
  return { time: records.time(index), zoneMinutes: records.zoneMinutes(index) };
}

/** Moves a record's time, on any clock, back to the plugin's own stamp if it has one: core relays such lines late. */
export function byPluginClock(
  records: RecordTable,
  index: RecordIndex,
  timeMs: number | null,
): number | null {
  const stamp = timeMs === null ? null : records.field(index, 'timestamp');
  const written = stamp === null ? null : parseStamp(stamp).time;
  const relayed = records.time(index);
  if (written === null || relayed === null || timeMs === null) return timeMs;
  const delay = relayed - written;
  return delay > 0 && delay < LONGEST_RELAY_MS ? timeMs - delay : timeMs;
}

/** The moment itself. Where the log names no zone, its clock stands in for UTC. */
export function instantOf(time: WallClockMs, zoneMinutes: number | null): number {
  return time - (zoneMinutes ?? 0) * MINUTE_MS;
}

/** A time of day, on the day that brings it nearest to another time. */
export function onNearestDay(time: number, near: number): number {
  return time + Math.round((near - time) / DAY_MS) * DAY_MS;
}

/** The zone in which a zoneless time is the same moment as a zoned one, give or take a few minutes. */
export function zoneThatFits(zoneless: WallClockMs, zoned: Stamp): number | null {
  if (zoned.time === null || zoned.zoneMinutes === null) return null;
  const zone = zoned.zoneMinutes + Math.round((zoneless - zoned.time) / (15 * MINUTE_MS)) * 15;
  return Math.abs(zone) <= 14 * 60 ? zone : null;
}
