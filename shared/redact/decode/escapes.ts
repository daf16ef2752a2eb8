import { charSet, matchesAt, type CharSet } from '../chars';
import { DecodedText } from './decoded-text';

/** A way of writing single characters, such as `\u0026`, `%26` or `&amp;`. */
interface Escaping {
  /** The character that every escape starts with. */
  mark: string;
  /** Sticky. */
  escape: RegExp;
  decode(escape: string): string;
  /** The characters that lie outside any text that is escaped this way. */
  edges: CharSet;
}

const SPACE = 32;
const QUOTE = 34;
const BACKSLASH_CODE = 92;
const utf8 = new TextDecoder();

const CONTROLS = new Map(Object.entries({ n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' }));
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function fromCodePoint(code: number): string {
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : '\ufffd';
}

function fromHexBytes(escapes: string): string {
  const last = parseInt(escapes.slice(-2), 16);
  if (escapes.length <= '\\x00'.length && last < 0x80) return String.fromCharCode(last || SPACE);
  const bytes = (escapes.match(/[\da-f]{2}/gi) ?? []).map((pair) => parseInt(pair, 16) || SPACE);
  return utf8.decode(Uint8Array.from(bytes));
}

/** JSON, Go and shell strings. A quote after any backslash is taken as escaped, because hclog doubles none. */
export const BACKSLASH: Escaping = {
  mark: '\\',
  escape:
    /\\(?:[nrtbf"'\\/$`!]|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|x[\da-fA-F]{2}(?:\\x[89abAB][\da-fA-F]){0,3})/y,
  decode(escape) {
    const letter = escape.charAt(1);
    if (escape.length === 2) return CONTROLS.get(letter) ?? letter;
    return letter === 'x' ? fromHexBytes(escape) : fromCodePoint(parseInt(escape.slice(2), 16));
  },
  edges: charSet(/[\n"]/),
};

export const PERCENT: Escaping = {
  mark: '%',
  escape: /%[\da-f]{2}(?:%[89ab][\da-f]){0,3}/iy,
  decode: fromHexBytes,
  edges: charSet(/[\0- "]/),
};

export const ENTITY: Escaping = {
  mark: '&',
  escape: /&(?:amp|lt|gt|quot|apos|#\d{1,7}|#[xX][\da-fA-F]{1,6});/y,
  decode: (escape) => ENTITIES[escape.slice(1, -1)] ?? fromCodePoint(Number(`0${escape.slice(2, -1)}`)),
  edges: charSet(/\n/),
};

/** Every stretch of the text that holds such an escape, with one level of them undone. */
export function unescapedView(text: string, escaping: Escaping): DecodedText {
  const view = new DecodedText(text);
  for (let at = text.indexOf(escaping.mark); at >= 0; at = text.indexOf(escaping.mark, at + 1)) {
    if (!matchesAt(escaping.escape, text, at)) continue;
    let start = at;
    while (start > 0 && !isEdge(text, start - 1, escaping)) start--;
    while (at < text.length && !isEdge(text, at, escaping)) at++;
    addUnescaped(view, start, at, escaping);
    view.endStretch();
  }
  return view;
}

function isEdge(text: string, at: number, escaping: Escaping): boolean {
  const code = text.charCodeAt(at);
  if (code > QUOTE || escaping.edges[code] === 0) return false;
  return escaping !== BACKSLASH || code !== QUOTE || at === 0 || text.charCodeAt(at - 1) !== BACKSLASH_CODE;
}

export function unescape(text: string, escaping: Escaping): string {
  if (!text.includes(escaping.mark)) return text;
  const view = new DecodedText(text);
  addUnescaped(view, 0, text.length, escaping);
  return view.text();
}

function addUnescaped(view: DecodedText, start: number, end: number, escaping: Escaping): void {
  const stretch = view.source.slice(start, end);
  let copied = 0;
  for (let at = stretch.indexOf(escaping.mark); at >= 0;) {
    if (matchesAt(escaping.escape, stretch, at)) {
      view.copy(start + copied, start + at);
      copied = escaping.escape.lastIndex;
      view.put(escaping.decode(stretch.slice(at, copied)), start + at, start + copied);
    }
    at = stretch.indexOf(escaping.mark, Math.max(copied, at + 1));
  }
  view.copy(start + copied, end);
}
