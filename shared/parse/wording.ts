import { closingQuote, unescapeGo } from './go-string';
import { addOpening } from './openings';

const HOLE = /\{(\w*)\}/;
const KEY_START = '["';

/** Fast paths are tables with a slot for each first character. All characters past ASCII share the last. */
export const SLOTS = 128;

export function slotOf(message: string): number {
  return message === '' ? 0 : Math.min(message.charCodeAt(0), SLOTS - 1);
}

/**
 * One way in which upstream words something, such as `vertex "{name}": visit complete`. It is matched from the
 * start of a message, which may go on after it. `{name}` stands for text within one line, or for all the rest if
 * it comes last. Between quotes it stands for a Go string, and `{}` for text that nobody needs.
 */
export class Wording {
  /** The fixed text that it starts with; empty if it starts with a hole. */
  readonly opening: string;
  private readonly openingEnd: number;
  /** The fixed text before each hole, and after the last. */
  private readonly literals: string[];
  private readonly names: string[];
  private readonly quoted: boolean[];

  constructor(
    readonly template: string,
    readonly writers: string,
  ) {
    const parts = template.split(HOLE);
    this.literals = parts.filter((_, at) => at % 2 === 0);
    this.opening = this.literal(0);
    addOpening(this.opening);
    this.openingEnd = this.opening.charCodeAt(this.opening.length - 1);
    this.names = parts.filter((_, at) => at % 2 === 1);
    this.quoted = this.names.map(
      (_, at) => this.literal(at).endsWith('"') && this.literal(at + 1).startsWith('"'),
    );
  }

  /** The slots of the messages that can have this wording. */
  slots(): number[] {
    return this.opening ? [slotOf(this.opening)] : Array.from({ length: SLOTS }, (_, slot) => slot);
  }

  /** What stands in its holes, or null if the message has another wording. Takes linear time. */
  match(message: string): Record<string, string> | null {
    const { opening } = this;
    // Wordings that start alike mostly differ by the end of their opening, and one character is compared faster.
    if (opening !== '' && message.charCodeAt(opening.length - 1) !== this.openingEnd) return null;
    if (!message.startsWith(opening)) return null;
    let values: Record<string, string> | undefined;
    let start = opening.length;
    for (let hole = 0; hole < this.names.length; hole++) {
      const next = this.literal(hole + 1);
      const end = this.quoted[hole] ? closingQuote(message, start - 1) : endOfHole(message, start, next);
      if (end < 0 || !message.startsWith(next, end)) return null;
      const name = this.names[hole];
      const text = name ? message.slice(start, end) : '';
      if (name) (values ??= {})[name] = this.quoted[hole] ? unescapeGo(text) : text;
      start = end + next.length;
    }
    return values ?? {};
  }

  private literal(index: number): string {
    return this.literals[index] ?? '';
  }
}

/** Instance keys are stepped over whole, since one can look like anything. */
function endOfHole(message: string, start: number, next: string): number {
  if (next === '') return message.length;
  let end = message.indexOf(next, start);
  for (let key = end < 0 ? -1 : message.indexOf(KEY_START, start); key >= 0 && key < end;) {
    const close = closingQuote(message, key + 1);
    if (close < 0) break;
    if (close >= end) end = message.indexOf(next, close + 1);
    key = message.indexOf(KEY_START, close + 1);
  }
  return end < 0 || message.slice(start, end).includes('\n') ? -1 : end;
}
