import { doubled } from '../../base/doubled';
import { charSet, DIGIT, isAt, matchAt, matchesAt, runEnd, type CharSet } from '../chars';
import { readByteList } from '../decode/binary';
import { BACKSLASH, unescape } from '../decode/escapes';
import { Cell, CELLS, DocumentTree, Form, typeAt, type TreeNode } from './document-tree';
import { tokenAt, type Token } from './rule';

const MAX_DEPTH = 64;
/** A longer document is read as several, which bounds the memory of its tree. */
export const MAX_DOCUMENT = 4 * 1024 * 1024;
/** Stands for the key of a value that has none. */
const KEYLESS_LEAD = 8;
/** `|` is the margin of a field with several lines. */
const FILLER = charSet(/[ \t\r,|]/);
const BARE_KEY = charSet(/[^\s\0,:={}[\]()"<>\\]/);
const BARE_VALUE = charSet(/[^\s\0,{}[\]()"\\]/);
const CLOSERS: Record<string, string> = { '{': '}', '[': ']', '(': ')', '<': '>' };
const CLOSER = charSet(/[}\])>]/);
const NO_VALUE = charSet(/[\s\0,}\])\\]/);
const NEWLINE = 10;
const SPACE = 32;
const QUOTE = 34;
const APOSTROPHE = 39;
const COMMA = 44;
const COLON = 58;
const BACKSLASH_CODE = 92;
const END_OF_RECORD = /\n(?:\0|(?:\| )?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:|\{"@)/y;

/** Of the document that is being read. */
let cells = new Int32Array(1024 * CELLS);

/** The string that opens at a quote. One that is never closed ends with its record. */
export function readQuoted(
  text: string,
  opening: number,
  { quote = text.charAt(opening), acrossLines = false } = {},
): Token {
  const token = tokenAt(text, opening + 1, endOfQuoted(text, opening + 1, quote.charCodeAt(0), acrossLines));
  if (quote === '"') token.value = unescape(token.value, BACKSLASH);
  return token;
}

function endOfQuoted(text: string, from: number, closing: number, acrossLines: boolean): number {
  let end = from;
  for (let code; end < text.length && (code = text.charCodeAt(end)) !== closing; end++) {
    if (code === NEWLINE && (!acrossLines || matchesAt(END_OF_RECORD, text, end))) break;
    if (code === BACKSLASH_CODE && text.charCodeAt(end + 1) !== NEWLINE) end++;
  }
  return Math.min(end, text.length);
}

/** Reads as much structure as there is. Logs cut and garble documents, so nothing is an error. */
export class TreeReader {
  /** Whether the text or the record ended inside a container. */
  wasCut = false;
  private readonly limit: number;
  private count = 0;

  constructor(
    private readonly text: string,
    public at: number,
    maxLength = MAX_DOCUMENT,
  ) {
    this.limit = Math.min(text.length, at + maxLength);
  }

  read(): TreeNode {
    this.readValue(0, BARE_VALUE);
    return new DocumentTree(this.text, cells.slice(0, this.count * CELLS)).node(0);
  }

  private readValue(depth: number, bare: CharSet): void {
    const { text, at: start } = this;
    const first = text.charCodeAt(start);
    if (first === QUOTE || first === APOSTROPHE) return this.readString(first);
    const opening = start + typeAt(text, start).length;
    const closer = CLOSERS[text.charAt(opening)];
    if (!closer || depth > MAX_DEPTH) {
      this.at = Math.max(start + 1, runEnd(bare, text, start));
      return this.add(Form.bare, start, this.at);
    }
    this.at = opening + 1;
    const bytes = isAt(DIGIT, text, this.at) ? readByteList(text, this.at) : null;
    if (bytes && text[bytes.end] === closer) {
      this.at = bytes.end + 1;
      return this.add(Form.bytes, bytes.start, bytes.end);
    }
    const own = this.count * CELLS;
    this.add(Form.container, start, start);
    this.readChildren(depth + 1);
    cells[own + Cell.end] = this.at;
    cells[own + Cell.after] = this.count;
  }

  private readString(quote: number): void {
    const { text } = this;
    const start = this.at + 1;
    let form: number = Form.word;
    let end = start;
    for (let code; end < text.length && (code = text.charCodeAt(end)) !== quote; end++) {
      if (code === SPACE) form = Form.phrase;
      else if (code === BACKSLASH_CODE || code === NEWLINE) {
        form = Form.escaped;
        end = endOfQuoted(text, end, quote, quote === QUOTE);
        break;
      }
    }
    this.at = end < text.length && text.charCodeAt(end) === quote ? end + 1 : end;
    this.add(form, start, end);
  }

  private readChildren(depth: number): void {
    while (this.skipFiller()) {
      if (isAt(CLOSER, this.text, this.at)) {
        this.at++;
        return;
      }
      const own = this.count * CELLS;
      this.readValue(depth, BARE_KEY);
      const form = cells[own + Cell.form] ?? Form.bare;
      if (form === Form.container || !this.skipSeparator(form !== Form.bare)) continue;
      // That was a key, and its value takes its place.
      const keyStart = cells[own + Cell.start] ?? 0;
      const keyEnd = cells[own + Cell.end] ?? 0;
      this.count--;
      if (this.at >= this.text.length || isAt(NO_VALUE, this.text, this.at)) continue;
      this.readValue(depth, BARE_VALUE);
      cells[own + Cell.keyForm] = form;
      cells[own + Cell.keyStart] = keyStart;
      cells[own + Cell.keyEnd] = keyEnd;
    }
    this.wasCut = true;
  }

  /** What stands between a key and its value. Compact JSON is told without a pattern. */
  private skipSeparator(isQuoted: boolean): boolean {
    const { text, at } = this;
    if (at >= text.length || text.charCodeAt(at) === COMMA || isAt(CLOSER, text, at)) return false;
    if (text.charCodeAt(at) === COLON && text.charCodeAt(at + 1) > SPACE) this.at++;
    else this.at += matchAt(isQuoted ? / *[:=]\s*/y : /: *(?=["[{])|:| += */y, text, at)?.[0].length ?? 0;
    return this.at > at;
  }

  private skipFiller(): boolean {
    for (; this.at < this.limit; this.at++) {
      const code = this.text.charCodeAt(this.at);
      if (code === QUOTE) return true;
      if (code !== NEWLINE) {
        // An escaped document is read in the layer that undoes its escapes.
        if (code >= FILLER.length || !FILLER[code]) return code !== BACKSLASH_CODE;
      } else if (matchesAt(END_OF_RECORD, this.text, this.at)) return false;
    }
    return false;
  }

  private add(form: number, start: number, end: number): void {
    const own = this.count++ * CELLS;
    if (own === cells.length) cells = doubled(cells);
    cells[own + Cell.form] = form;
    cells[own + Cell.start] = start;
    cells[own + Cell.end] = end;
    cells[own + Cell.after] = this.count;
    cells[own + Cell.keyForm] = Form.bare;
    cells[own + Cell.keyStart] = cells[own + Cell.keyEnd] = start - KEYLESS_LEAD;
  }
}
