import { lineEnd, matchAt, textBefore } from '../chars';
import { BACKSLASH, ENTITY, PERCENT, unescape } from '../decode/escapes';
import { tokenAt, type Token } from './rule';
import { readQuoted } from './tree-reader';

const QUOTE_SEARCH = 2048;
const PAIRS: Record<string, string> = { ')': '(', ']': '[', '}': '{', '>': '<' };

type Stops = Record<'outside' | 'inString', RegExp>;

const END_IN_QUERY = stopsAt(/[\s\0&"'<]|\\u0026/g);
const END_OF_BARE = stopsAt(
  /[\s\0]|(?:[&;,]|\\u0026)(?=[A-Za-z_][\w.[\]-]{1,80}=)|;(?=[A-Z][a-z]+ [\w ]{2,30}=)|<\//g,
);
const END_OF_LINE = stopsAt(/[\n\0\r]| \| \|$| #|:? timestamp=\d/gm);
const END_OF_ELEMENT = stopsAt(/[<\n]/g);
const END_OF_WORD = stopsAt(/[\s\0]/g);

/** Whether a string that opened earlier on the line is still open. Past the search limit, it is taken to be. */
export function isInString(text: string, offset: number): boolean {
  const before = textBefore(text, offset, QUOTE_SEARCH);
  if (before.length === QUOTE_SEARCH) return before.includes('"');
  let isOpen = false;
  for (let at = before.indexOf('"'); at >= 0; at = before.indexOf('"', at + 1))
    if (at === 0 || before[at - 1] !== '\\') isOpen = !isOpen;
  return isOpen;
}

/** A string around the value ends it too: at a quote, or at an escaped quote or line break. */
function stopsAt(outside: RegExp): Stops {
  return { outside, inString: new RegExp(`${outside.source}|\\\\{0,64}"|\\\\{1,64}[nrt]`, outside.flags) };
}

function readUpTo(stops: Stops, text: string, start: number): Token {
  const pattern = isInString(text, start) ? stops.inString : stops.outside;
  return tokenAt(text, start, withoutTrail(text, start, matchAt(pattern, text, start)?.index ?? text.length));
}

function unescaped(text: string, token: Token): Token {
  if (!token.value.includes('\\') || !isInString(text, token.start)) return token;
  return { ...token, value: unescape(token.value, BACKSLASH) };
}

/** Drops the punctuation of the text around a value, but not brackets that the value itself opened. */
function withoutTrail(text: string, start: number, end: number): number {
  const value = text.slice(start, Math.min(end, start + QUOTE_SEARCH));
  for (; end > start; end--) {
    const last = text.charAt(end - 1);
    const opener = PAIRS[last];
    if (opener ? value.includes(opener) : !",;'\r ".includes(last)) break;
  }
  return end;
}

/** An unquoted value, up to a space or to the next pair of a query or a connection string. */
export function readBare(text: string, start: number, inQuery: boolean): Token {
  const token = readUpTo(inQuery ? END_IN_QUERY : END_OF_BARE, text, start);
  const isEncoded =
    (inQuery || text[token.end] === '&') &&
    /^[\w.~*+%!'()-]+$/.test(token.value) &&
    token.value.includes('%');
  return isEncoded
    ? { ...token, value: unescape(token.value.replaceAll('+', ' '), PERCENT) }
    : unescaped(text, token);
}

/** The rest of a header's or a YAML key's line. */
export function readLine(text: string, start: number): Token {
  const token = readUpTo(END_OF_LINE, text, start);
  return unescaped(text, token);
}

export function readElementText(text: string, start: number): Token {
  const data = matchAt(/(<!\[CDATA\[)(.{0,4096}?)\]\]>/y, text, start);
  if (data) return tokenAt(text, start + (data[1]?.length ?? 0), start + data[0].length - ']]>'.length);
  const token = readUpTo(END_OF_ELEMENT, text, start);
  return { ...token, value: unescape(token.value, ENTITY) };
}

/** Single quotes, in which SQL and YAML double a quote. */
function readSingleQuoted(text: string, opening: number): Token {
  const body = matchAt(/'(?:[^'\n]|''|'\\''){0,4096}(?=')/y, text, opening)?.[0];
  if (!body) return readBare(text, opening + 1, false);
  const token = unescaped(text, tokenAt(text, opening + 1, opening + body.length));
  return { ...token, value: token.value.replace(/'\\?''|''/g, "'") };
}

const MAX_BLOCK_LINES = 2000;
const MARGIN = /(?: {2}\| )?[ \t]*/y;

/** The lines below a key that are indented deeper than it, each without its margin. */
export function readIndented(text: string, keyAt: number): Token[] {
  const margin = (start: number): number => matchAt(MARGIN, text, start)?.[0].length ?? 0;
  const depth = margin(keyAt - textBefore(text, keyAt, 200).length);
  const lines: Token[] = [];
  for (let start = lineEnd(text, keyAt) + 1; start < text.length && lines.length < MAX_BLOCK_LINES;) {
    const end = lineEnd(text, start);
    const indent = margin(start);
    if (start + indent < end) {
      if (indent < depth + Number(!text.startsWith('- ', start + indent))) break;
      lines.push(tokenAt(text, start + indent, end));
    }
    start = end + 1;
  }
  return lines;
}

/** The lines of a here-document, from the end of the line that opens it. */
export function readHeredoc(text: string, from: number, terminator: string): Token[] {
  const lines: Token[] = [];
  for (let start = from + 1; start < text.length && lines.length < MAX_BLOCK_LINES;) {
    const end = lineEnd(text, start);
    const line = tokenAt(text, start + (matchAt(MARGIN, text, start)?.[0].length ?? 0), end);
    if (line.value.trim() === terminator) return lines;
    if (/^(?:\0|\d{4}[-/]\d\d[-/]\d\d)/.test(line.value)) break;
    lines.push(line);
    start = end + 1;
  }
  return [];
}

/** A string in either kind of quotes, or else one unquoted word. */
export function readWord(text: string, start: number): Token {
  if (text[start] === "'") return readSingleQuoted(text, start);
  return text[start] === '"' ? readQuoted(text, start) : unescaped(text, readUpTo(END_OF_WORD, text, start));
}
