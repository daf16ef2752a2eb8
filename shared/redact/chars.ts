/** A set of ASCII characters, tested by code: much cheaper than a regular expression in a tight loop. */
export type CharSet = Uint8Array;

export function charSet(pattern: RegExp): CharSet {
  return Uint8Array.from({ length: 128 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));
}

/** The shortest text that can be searched for. */
export const MIN_NEEDLE = 3;

export const ALPHANUMERIC = charSet(/[A-Za-z\d]/);
export const DIGIT = charSet(/\d/);
export const BASE64 = charSet(/[\w+/-]/);

export function isAt(set: CharSet, text: string, at: number): boolean {
  if (at < 0 || at >= text.length) return false;
  const code = text.charCodeAt(at);
  return code < 128 && set[code] === 1;
}

export function countOf(set: CharSet, text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) count += Number(isAt(set, text, at));
  return count;
}

/** Where the run that ends before `at` starts, looking back no further than `limit` characters. */
export function runStart(set: CharSet, text: string, at: number, limit = at): number {
  const least = at > limit ? at - limit : 0;
  let start = at;
  for (let code; start > least && (code = text.charCodeAt(start - 1)) < 128 && set[code] === 1;) start--;
  return start;
}

export function runEnd(set: CharSet, text: string, at: number, limit = text.length): number {
  const most = Math.min(text.length, at + limit);
  let end = at;
  for (let code; end < most && (code = text.charCodeAt(end)) < 128 && set[code] === 1;) end++;
  return end;
}

export function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}

/** Up to `limit` characters of the same line before `at`. The limit keeps a huge line from costing its square. */
export function textBefore(text: string, at: number, limit: number): string {
  let before = text.slice(Math.max(0, at - limit), at);
  // V8 searches forwards many times faster than backwards.
  for (let end = before.indexOf('\n'); end >= 0; end = before.indexOf('\n')) before = before.slice(end + 1);
  return before;
}

/** Runs a sticky pattern at one place. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Like `matchAt`, without the cost of making a match. */
export function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** Runs a pattern that ends in `$` backwards from the end, rather than forwards from every place in a text. */
export function fromTheEnd({ source, flags }: RegExp): (text: string) => RegExpExecArray | null {
  const behind = new RegExp(`(?<=${source})`, `${flags}y`);
  return (text) => matchAt(behind, text, text.length);
}

export function countLineBreaks(text: string, start = 0, end = text.length): number {
  const part = text.slice(start, end);
  let count = 0;
  for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1)) count++;
  return count;
}

/** Offsets of every line's start, and one past the end. */
export function lineStarts(text: string): number[] {
  const starts = [0];
  for (let at = 0; at < text.length;) starts.push((at = lineEnd(text, at) + 1));
  return starts;
}
