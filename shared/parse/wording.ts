import { closingQuote, unescapeGo } from './go-string';
import { hasAt, Literal } from './literal';
import { addOpening, type Opening } from './openings';

const HOLE = /\{(\w*)\}/;
const KEY_START = '["';

/** Fast paths are tables with a slot for each first character. All characters past ASCII share the last. */
export const SLOTS = 128;

export function slotOf(message: string): number {
  return message === '' ? 0 : Math.min(message.charCodeAt(0), SLOTS - 1);
}

interface Hole {
  name: string;
  /** The fixed text that follows it. */
  next: string;
  search: Literal;
  isQuoted: boolean;
  /** Where it ends in the latest message that fitted. */
  end: number;
}

/**
 * One way in which upstream words something, such as `vertex "{name}": visit complete`. It is matched from the
 * start of a message, which may go on after it. `{name}` stands for text within one line, or for all the rest if
 * it comes last. Between quotes it stands for a Go string, and `{}` for text that nobody needs.
 */
export class Wording {
  /** The fixed text that it starts with; empty if it starts with a hole. */
  readonly opening: string;
  readonly start: Opening;
  private readonly openingEnd: number;
  private readonly holes: Hole[] = [];

  constructor(
    readonly template: string,
    readonly writers: string,
  ) {
    const parts = template.split(HOLE);
    this.opening = parts[0] ?? '';
    this.openingEnd = this.opening.charCodeAt(this.opening.length - 1);
    this.start = addOpening(this.opening);
    for (let at = 1; at < parts.length; at += 2) {
      const [before = '', name = '', next = ''] = parts.slice(at - 1);
      this.holes.push({
        name,
        next,
        search: new Literal(next),
        isQuoted: before.endsWith('"') && next.startsWith('"'),
        end: 0,
      });
    }
  }

  /** The slots of the messages that can have this wording. */
  slots(): number[] {
    return this.opening ? [slotOf(this.opening)] : Array.from({ length: SLOTS }, (_, slot) => slot);
  }

  /** What stands in its holes, or null if the message has another wording. Takes linear time. */
  match(message: string): Record<string, string> | null {
    if (!this.fits(message)) return null;
    const values: Record<string, string> = {};
    let start = this.opening.length;
    for (const { name, next, isQuoted, end } of this.holes) {
      if (name) values[name] = isQuoted ? unescapeGo(message.slice(start, end)) : message.slice(start, end);
      start = end + next.length;
    }
    return values;
  }

  fits(message: string): boolean {
    const { opening } = this;
    let start = opening.length;
    // Wordings that start alike mostly differ by the end of their opening, and one character is compared faster.
    if (start > message.length) return false;
    if (start > 0 && (message.charCodeAt(start - 1) !== this.openingEnd || !hasAt(message, opening, 0)))
      return false;
    for (const hole of this.holes) {
      const { next } = hole;
      hole.end = hole.isQuoted ? closingQuote(message, start - 1) : endOfHole(message, start, hole.search);
      if (hole.end < 0 || (hole.isQuoted && !hasAt(message, next, hole.end))) return false;
      start = hole.end + next.length;
    }
    return true;
  }
}

/** Instance keys are stepped over whole, since one can look like anything. */
function endOfHole(message: string, start: number, next: Literal): number {
  if (next.text === '') return message.length;
  let end = next.indexIn(message, start);
  for (let key = end < 0 ? -1 : message.indexOf(KEY_START, start); key >= 0 && key < end;) {
    const close = closingQuote(message, key + 1);
    if (close < 0) break;
    if (close >= end) end = next.indexIn(message, close + 1);
    key = message.indexOf(KEY_START, close + 1);
  }
  const lineEnd = end < 0 ? -1 : message.indexOf('\n', start);
  return lineEnd >= 0 && lineEnd < end ? -1 : end;
}
