import { LEVEL_TAG, levelAfter, mayBeBuiltIn, SOURCE_NAME, sourceNamed } from './header';
import { LineBytes } from './line-bytes';
import type { Level } from './record';
import { readStamp, STAMP, type Stamp } from './time';

const SPACE = 32;
const SLASH = 47;
const NINE = 57;
const BRACKET = 91;
const DELETE = 127;

// What each of these matches does not depend on the text around it.
const STAMP_AT = new RegExp(`${STAMP} `, 'y');
const LEVEL_AT = new RegExp(LEVEL_TAG, 'y');
const SOURCE_AT = new RegExp(String.raw`${SOURCE_NAME}(?::?\s|:?$)`, 'y');

/** One part of the headers, such as the time. Lines near each other share it, so it is seldom read anew. */
class HeaderPart<Value> {
  private readonly known: { place: number; length: number; value: Value }[] = [];

  constructor(
    private readonly text: string,
    private readonly bytes: LineBytes,
    private readonly pattern: RegExp,
    private readonly valueOf: (text: string, start: number, end: number) => Value,
    private readonly mostKnown: number,
  ) {}

  at(start: number): { length: number; value: Value } | null {
    for (let index = this.known.length - 1; index >= 0; index--) {
      const part = this.known[index];
      if (part && this.bytes.repeats(start, part.place, part.length)) return part;
    }
    return this.readAnew(start);
  }

  private readAnew(start: number): { length: number; value: Value } | null {
    const { pattern, text, known } = this;
    pattern.lastIndex = start;
    if (!pattern.test(text)) return null;
    const end = pattern.lastIndex;
    const part = {
      place: this.bytes.placeOf(start),
      length: end - start,
      value: this.valueOf(text, start, end),
    };
    known[Math.min(known.length, this.mostKnown - 1)] = part;
    return part;
  }
}

/**
 * Reads the usual header, a time and a level and perhaps a plugin's name, where it stands in the block. It finds what
 * `readHeader` would, and leaves all that is unusual to it.
 */
export class PlainHeaders {
  stamp: Stamp = { time: null, zoneMinutes: null };
  level: Level | null = null;
  source = '';
  bare = false;
  /** Where the message lies in the text. */
  start = 0;
  end = 0;
  private readonly bytes: LineBytes;
  private readonly stamps: HeaderPart<Stamp>;
  private readonly pluginStamps: HeaderPart<Stamp>;
  private readonly levels: HeaderPart<Level | null>;
  private readonly sources: HeaderPart<string>;

  constructor(private readonly text: string) {
    this.bytes = new LineBytes(text);
    this.stamps = new HeaderPart(text, this.bytes, STAMP_AT, stampIn, 1);
    this.pluginStamps = new HeaderPart(text, this.bytes, STAMP_AT, stampIn, 1);
    this.levels = new HeaderPart(text, this.bytes, LEVEL_AT, levelAfter, 5);
    this.sources = new HeaderPart(text, this.bytes, SOURCE_AT, usualSourceIn, 8);
  }

  /** For one line after another. True if the line has such a header, which this object then describes. */
  read(lineStart: number, lineEnd: number): boolean {
    this.bytes.moveTo(lineStart);
    const stamp = this.stamps.at(lineStart);
    if (!stamp || !this.readLevel(lineStart + stamp.length)) return false;
    this.stamp = stamp.value;
    this.source = '';
    this.bare = false;
    const source = this.sources.at(this.start);
    if (source && !this.readPlugin(source.value, this.start + source.length)) return false;
    const last = this.text.charCodeAt(lineEnd - 1);
    const mayEndInSpace = last <= SPACE || last >= DELETE;
    this.end = mayEndInSpace ? this.start + this.text.slice(this.start, lineEnd).trimEnd().length : lineEnd;
    return true;
  }

  private readLevel(at: number): boolean {
    const tag = this.afterSpaces(at);
    const level = this.levels.at(tag);
    if (!level) return false;
    this.level = level.value;
    this.start = this.afterSpaces(tag + level.length);
    return true;
  }

  /** A plugin's own time and level follow its name. */
  private readPlugin(source: string, own: number): boolean {
    if (source === '') return false;
    this.source = source;
    this.start = own;
    if (this.bytes.at(own) === BRACKET) this.bare = !this.readLevel(own);
    else if (this.bytes.at(own + 4) !== SLASH || this.bytes.at(own) > NINE) this.bare = true;
    else {
      const stamp = this.pluginStamps.at(own);
      if (!stamp) return false;
      this.start += stamp.length;
      this.readLevel(this.start);
    }
    return true;
  }

  private afterSpaces(at: number): number {
    while (this.bytes.at(at) === SPACE) at++;
    return at;
  }
}

function stampIn(text: string, start: number, end: number): Stamp {
  const stamp: Stamp = { time: null, zoneMinutes: null };
  readStamp(text, start, end - 1, stamp);
  return stamp;
}

/** Empty for a name that ends its line, or that a built-in plugin's may follow. */
function usualSourceIn(text: string, start: number, end: number): string {
  const source = text.startsWith(': ', end - 2) ? sourceNamed(text.slice(start, end)) : '';
  return mayBeBuiltIn(source) ? '' : source;
}
