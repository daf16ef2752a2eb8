import { addressPattern, longestLiteral, textPattern } from './patterns';
import { termsOf, type Query, type Term, type TextRange } from './query';

const MAX_RANGES_PER_TERM = 200;

/** Global patterns for the text that makes a record match. */
export function highlightPatterns(query: Query): RegExp[] {
  return termsOf(query, { negated: 'omit' }).flatMap((term) => patternOf(term) ?? []);
}

/** In order, and none touching another. */
export function highlightRanges(patterns: RegExp[], text: string): TextRange[] {
  const merged: TextRange[] = [];
  for (const range of patterns
    .flatMap((pattern) => rangesOf(pattern, text))
    .sort((a, b) => a.start - b.start)) {
    const previous = merged.at(-1);
    if (previous && range.start <= previous.end) previous.end = Math.max(previous.end, range.end);
    else merged.push(range);
  }
  return merged;
}

function patternOf(term: Term): RegExp | null {
  switch (term.kind) {
    case 'text':
      return textPattern(term.text);
    case 'regex':
      return new RegExp(term.source, `${term.flags}g`);
    case 'address':
      return new RegExp(addressPattern(term.pattern), 'g');
    case 'request':
    case 'rpc':
      return textPattern(longestLiteral(term.pattern));
    default:
      return null;
  }
}

function rangesOf(pattern: RegExp, text: string): TextRange[] {
  const ranges: TextRange[] = [];
  for (const { index, 0: found } of text.matchAll(pattern)) {
    if (found) ranges.push({ start: index, end: index + found.length });
    if (ranges.length === MAX_RANGES_PER_TERM) break;
  }
  return ranges;
}
