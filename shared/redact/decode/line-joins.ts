import { lastAtOrBefore } from '../../base/sorted';
import { CUT_LINE } from '../../http/printout';
import { BOX_BAR } from '../../parse/ui-text';
import { lineStarts, matchAt, matchesAt } from '../chars';
import { DecodedText, type Range } from './decoded-text';

/** go-plugin cuts a provider's line at 64 KiB, and its early versions at 4 KiB. */
export const MIN_CUT_LINE = 4096;
/** How many lines of other sources may land between the two halves of a cut line. */
export const MAX_INTERLEAVED_LINES = 40;
const WRAP = { minWidth: 20, neighbours: 8, minAlike: 3 };

const COLOUR = /\x1b\[[\d;?]{0,24}[A-Za-z]/g;
const BOX_BARS = BOX_BAR.split('|');
const BOX_PREFIX = new RegExp(`[^\\n]{0,120}?(?:${BOX_BAR}) *`, 'y');
const RECORD_START = /(?:\| )?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:|\{"@|\0/y;
const PLUGIN_PREFIX = /[^\n]{0,120}?\] +((?:provider|plugin)[.:][^\s:]*): /y;
const JSON_PREFIX = /\{"@level":"\w+","@message":"/y;
const MARGIN = /[ \t]*(?:\| )?/y;

/** The lines that hold colour codes, without them. */
export function uncolouredView(text: string): DecodedText {
  const view = new DecodedText(text);
  if (!text.includes('\x1b')) return view;
  let copied = 0;
  for (const { index, 0: code } of text.matchAll(COLOUR)) {
    view.copy(copied, index);
    copied = index + code.length;
  }
  if (copied > 0) view.copy(copied, text.length);
  return view;
}

/** A line that starts with a space is told without the pattern. */
function startsRecord(text: string, start: number): boolean {
  return text[start] !== ' ' && matchesAt(RECORD_START, text, start);
}

/** Where the match of a sticky pattern at the start of a line ends, or -1. */
function prefixEnd(pattern: RegExp, line: string): number {
  return matchesAt(pattern, line, 0) ? pattern.lastIndex : -1;
}

/** Finds the places where one line goes on in another. */
export class LineJoins {
  private readonly starts: number[];
  /** The lines that hold the bar of an error box. */
  private readonly boxed = new Set<number>();
  /** Several joins ask for the same lines. */
  private readonly bodies: (Range | undefined)[];

  constructor(private readonly text: string) {
    this.starts = lineStarts(text);
    this.bodies = new Array<Range | undefined>(this.starts.length);
    for (const bar of BOX_BARS) {
      for (let at = text.indexOf(bar); at >= 0;) {
        const line = lastAtOrBefore(this.starts.length, at, (index) => this.start(index));
        this.boxed.add(line);
        at = text.indexOf(bar, this.start(line + 1));
      }
    }
  }

  /**
   * Joins every line that may be a continuation, as far as `reach` from each joint. Good for finding known values, too
   * eager for recognising new ones.
   */
  possible(glue: '' | ' ', reach: number): DecodedText {
    return this.join(
      glue,
      reach,
      (line) => this.afterCut(line, MIN_CUT_LINE) ?? (this.continues(line + 1) ? line + 1 : null),
    );
  }

  /** Joins only the lines that were plainly cut at a fixed width. */
  certain(): DecodedText {
    return this.join(
      '',
      Infinity,
      (line) => this.afterCut(line, CUT_LINE) ?? (this.isWrapped(line) ? line + 1 : null),
    );
  }

  private join(glue: string, reach: number, nextOf: (line: number) => number | null): DecodedText {
    const view = new DecodedText(this.text);
    const joined = new Uint8Array(this.starts.length);
    for (let first = 0; first < this.starts.length - 2; first++) {
      let next = joined[first] ? null : nextOf(first);
      if (next === null) continue;
      const opening = this.body(first);
      view.copy(Math.max(opening.start, opening.end - reach), opening.end);
      for (; next !== null && !joined[next]; next = nextOf(next)) {
        joined[next] = 1;
        const { start, end } = this.body(next);
        if (glue) view.put(glue, start, start);
        if (end - start <= 2 * reach) view.copy(start, end);
        else {
          view.copy(start, start + reach);
          view.endStretch();
          view.copy(end - reach, end);
        }
      }
      view.endStretch();
    }
    return view;
  }

  private start(line: number): number {
    return this.starts[line] ?? this.text.length;
  }

  private width(line: number): number {
    return this.start(line + 1) - this.start(line) - 1;
  }

  private continues(line: number): boolean {
    const start = this.start(line);
    if (start >= this.text.length) return false;
    if (!startsRecord(this.text, start)) return true;
    return this.boxed.size > 0 && this.boxed.has(line) && matchesAt(BOX_PREFIX, this.text, start);
  }

  private isWrapped(line: number): boolean {
    const width = this.width(line);
    if (width < WRAP.minWidth || this.text[this.start(line + 1)] === ' ' || !this.continues(line + 1))
      return false;
    let alike = 0;
    const last = Math.min(line + WRAP.neighbours, this.starts.length - 2);
    for (let other = Math.max(0, line - WRAP.neighbours); other <= last; other++) {
      if (this.width(other) === width) alike++;
      else if (this.width(other) > width && Math.abs(other - line) < 3) return false;
    }
    return alike >= WRAP.minAlike;
  }

  /** The next line of the plugin that wrote this one, if this one is long enough to have been cut. */
  private afterCut(line: number, minWidth: number): number | null {
    const source = this.width(line) < minWidth ? null : this.source(line);
    if (!source) return null;
    const last = Math.min(line + MAX_INTERLEAVED_LINES, this.starts.length - 2);
    for (let next = line + 1; next <= last; next++) if (this.source(next) === source) return next;
    return null;
  }

  private source(line: number): string | null {
    const text = this.text.slice(this.start(line), this.start(line + 1));
    const pattern = matchAt(JSON_PREFIX, text, 0) ? /"@module":"([^"]+)"/g : PLUGIN_PREFIX;
    return matchAt(pattern, text, 0)?.[1] ?? null;
  }

  /** A line without whatever a log, a box or a table put around it. */
  private body(line: number): Range {
    return (this.bodies[line] ??= this.findBody(line));
  }

  private findBody(line: number): Range {
    const start = this.start(line);
    const text = this.text.slice(start, start + this.width(line));
    let prefix = text[0] === '{' ? prefixEnd(JSON_PREFIX, text) : -1;
    const suffix =
      prefix >= 0 ? text.lastIndexOf('","@module":"') : text.endsWith(' | |') ? text.length - 4 : -1;
    if (prefix < 0 && this.boxed.has(line)) prefix = prefixEnd(BOX_PREFIX, text);
    if (prefix < 0 && text.includes(']')) prefix = prefixEnd(PLUGIN_PREFIX, text);
    if (prefix < 0) prefix = prefixEnd(MARGIN, text);
    const end = suffix >= 0 ? suffix : text.endsWith('\r') ? text.length - 1 : text.length;
    return { start: start + prefix, end: start + end };
  }
}
