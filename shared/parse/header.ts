import { detach } from '../base/detach';
import { fieldOf } from './fields';
import type { Level, RecordKind } from './record';
import { parseStamp, readStamp, STAMP, type Stamp } from './time';

/** The first line of a record, taken apart. */
export interface Head extends Stamp {
  kind: RecordKind;
  level: Level | null;
  source: string;
  message: string;
  /** A plugin's line with no time or level of its own. */
  bare: boolean;
  json: Record<string, unknown> | null;
}

export const LEVEL_TAG = String.raw`\[(?:TRACE|DEBUG|INFO ?|WARN(?: |ING)?|ERR(?:OR)?)\]`;
export const SOURCE_NAME = String.raw`(?:(?:provider|plugin)\.terraform[\w.+-]*|provisioner\.[\w-]+|backend-[\w.-]+|sdk\.\w+|(?:plugin: )?terraform-(?:provider|provisioner)-[\w.+-]+|plugin: terraform(?:\.exe)?(?=: ))`;

/** Finds a record behind a prefix that no known wrapper explains. */
export const RECORD_ANYWHERE = new RegExp(String.raw`${STAMP} +${LEVEL_TAG}|\{"@(?:level|caller)":`);
export const STAMP_AND_LEVEL = new RegExp(`^${STAMP} +${LEVEL_TAG}`);

const STAMP_AT = new RegExp(`${STAMP}(?= |$)`, 'y');
const LEVEL_AT = new RegExp(` *${LEVEL_TAG} *`, 'y');
const CLIPPED_STAMP = /(?! [ \d])[-\d/:.+TZ ]{0,32}(?=\[)/y;
const SOURCE_AT = new RegExp(`${SOURCE_NAME}(?:: |:?$)`, 'y');
const BUILT_IN_PLUGIN = /([\w-]+)-(provider|provisioner) \(internal\) /y;
const SOURCE_FAMILY = /^(?:provider\.|plugin(?:\.|: ))/;
const LEVEL_BY_INITIAL: Record<string, Level> = { T: 'trace', D: 'debug', I: 'info', W: 'warn', E: 'error' };

export function emptyHead(): Head {
  return {
    kind: 'text',
    level: null,
    time: null,
    zoneMinutes: null,
    source: '',
    message: '',
    bare: false,
    json: null,
  };
}

/** Where a sticky pattern's match at `at` ends, or `at` itself if there is none. */
function skip(pattern: RegExp, line: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(line) ? pattern.lastIndex : at;
}

export function levelAfter(line: string, at: number): Level | null {
  while (line[at] === ' ') at++;
  return LEVEL_BY_INITIAL[line[at + 1] ?? ''] ?? null;
}

/** Fills `head` if the line starts a text record. The caller reuses one `head`. */
export function readHeader(line: string, head: Head): boolean {
  const stampEnd = skip(STAMP_AT, line, 0);
  const levelStart = stampEnd || skip(CLIPPED_STAMP, line, 0);
  const levelEnd = skip(LEVEL_AT, line, levelStart);
  const hasLevel = levelEnd > levelStart;
  // Only Go's own logger, with its slashes, writes lines without a level. Other such stamps are a CI system's.
  if (!hasLevel && (stampEnd === 0 || line[4] !== '/')) return false;
  head.kind = 'log';
  head.json = null;
  head.level = hasLevel ? levelAfter(line, levelStart) : null;
  readBody(line, hasLevel ? levelEnd : stampEnd + 1, head);
  if (stampEnd > 0) readStamp(line, 0, stampEnd, head);
  else Object.assign(head, parseStamp(fieldOf(line, 'timestamp') ?? ''));
  return true;
}

/** Reads what follows the level: the plugin's name, if any, and the message. */
export function readBody(line: string, start: number, head: Head): void {
  const sourceEnd = skip(SOURCE_AT, line, start);
  if (sourceEnd > start) {
    head.source = sourceNamed(line.slice(start, sourceEnd));
    readPluginMessage(line, sourceEnd, head);
  } else {
    head.source = '';
    head.bare = false;
    head.message = line.slice(start);
  }
}

const sourceNames = new Map<string, string>();
const SOURCES_REMEMBERED = 256;

/** Remembered, so that the millions of lines of one plugin share one string. */
export function sourceNamed(prefix: string): string {
  let name = sourceNames.get(prefix);
  if (name === undefined) {
    if (sourceNames.size === SOURCES_REMEMBERED) sourceNames.clear();
    const kept = detach(prefix);
    name = kept.replace(SOURCE_FAMILY, '').replace(/: ?$/, '');
    sourceNames.set(kept, name);
  }
  return name;
}

/** A built-in plugin runs under the name of Terraform itself, and adds its own to each line. */
export function mayBeBuiltIn(source: string): boolean {
  return source.length <= 'terraform.exe'.length;
}

/** A plugin's own time and level sit inside the line that carries them. */
export function readPluginMessage(line: string, start: number, head: Head): void {
  BUILT_IN_PLUGIN.lastIndex = start;
  const builtIn = mayBeBuiltIn(head.source) ? BUILT_IN_PLUGIN.exec(line) : null;
  if (builtIn) head.source = `terraform-${builtIn[2]}-${builtIn[1]}`;
  const own = builtIn ? BUILT_IN_PLUGIN.lastIndex : start;
  const hasHeader = line[own] === '[' || line[own + 4] === '/';
  const stampEnd = hasHeader ? skip(STAMP_AT, line, own) : own;
  const levelEnd = hasHeader ? skip(LEVEL_AT, line, stampEnd) : own;
  if (levelEnd > stampEnd) head.level = levelAfter(line, stampEnd);
  head.bare = levelEnd === own;
  head.message = line.slice(levelEnd === stampEnd && !head.bare ? levelEnd + 1 : levelEnd);
}
