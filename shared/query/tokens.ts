import { isKey, type Key } from './keys';
import { QueryError, type TextRange } from './query';

export type Token = TextRange &
  (
    | { kind: '(' | ')' | 'AND' | 'OR' | 'NOT' }
    | { kind: 'word' | 'phrase'; text: string }
    | { kind: 'regex'; source: string; flags: string }
    | { kind: 'key'; key: Key; value: string }
  );

const SPACE = /\s*/y;
const NEGATION = /[-!](?=[^\s)-])/y;
const KEY = /([a-z]+):/iy;
const PHRASE = /"((?:[^"\\]|\\.)*)"/sy;
const REGEX = /\/((?:[^/\\[]|\\.|\[(?:[^\]\\]|\\.)*\])+)\/([a-z]*)/y;
/** An instance key may hold spaces and parentheses. */
const WORD = /(?:\["(?:[^"\\]|\\.)*"\]|[^\s()])*/y;

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = endOf(SPACE, text, 0); at < text.length;) {
    const token = tokenAt(text, at);
    tokens.push(token);
    at = endOf(SPACE, text, token.end);
  }
  return tokens;
}

/** The value as a filter must spell it after a key. */
export function quoteValue(value: string): string {
  const bare = value !== '' && !value.startsWith('"') && endOf(WORD, value, 0) === value.length;
  return bare && !value.replace(/\["(?:[^"\\]|\\.)*"\]/g, '').includes('"') ? value : quotePhrase(value);
}

export function quotePhrase(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

function tokenAt(text: string, start: number): Token {
  const first = text[start];
  if (first === '(' || first === ')') return { kind: first, start, end: start + 1 };
  if (matchAt(NEGATION, text, start)) return { kind: 'NOT', start, end: start + 1 };
  if (first === '"') return { kind: 'phrase', start, ...phraseAt(text, start) };
  const regex = first === '/' ? regexAt(text, start) : null;
  if (regex) return regex;

  const key = matchAt(KEY, text, start)?.[1]?.toLowerCase();
  if (key && isKey(key)) {
    const valueStart = start + key.length + 1;
    const value = text[valueStart] === '"' ? phraseAt(text, valueStart) : wordAt(text, valueStart);
    return { kind: 'key', key, value: value.text, start, end: value.end };
  }
  const word = wordAt(text, start);
  if (word.text === 'AND' || word.text === 'OR' || word.text === 'NOT') {
    return { kind: word.text, start, end: word.end };
  }
  return { kind: 'word', start, ...word };
}

function wordAt(text: string, start: number): { text: string; end: number } {
  const end = endOf(WORD, text, start);
  return { text: text.slice(start, end), end };
}

function phraseAt(text: string, start: number): { text: string; end: number } {
  const [whole, inner = ''] = matchAt(PHRASE, text, start) ?? [];
  if (!whole) throw new QueryError('This quote is never closed.', { start, end: text.length });
  return { text: inner.replace(/\\(["\\])/g, '$1'), end: start + whole.length };
}

/** Null for a path such as /v1/secret/data, which is an ordinary word. */
function regexAt(text: string, start: number): Token | null {
  const [whole, source = '', flags = ''] = matchAt(REGEX, text, start) ?? [];
  if (!whole) {
    const message = 'This regular expression has no closing /. To find a path, put it in quotes.';
    throw new QueryError(message, { start, end: text.length });
  }
  const end = start + whole.length;
  const standsAlone = /^[gimsu]*$/.test(flags) && endOf(WORD, text, end) === end;
  return standsAlone ? { kind: 'regex', source, flags, start, end } : null;
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function endOf(pattern: RegExp, text: string, at: number): number {
  return at + (matchAt(pattern, text, at)?.[0].length ?? 0);
}
