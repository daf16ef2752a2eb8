import { TextParts } from '../base/text-parts';
import { cellText } from '../parse/wrappers';
import { lineEnd, matchAt } from './chars';
import type { Hit } from './hits/hit-finder';

const NUMBERS = /^\d[\d, ]*$/;
const BEFORE_JSON_VALUE = /(\\*")(?:\s*:\s*(?:\[[\d\s,]*)?)$/;
const AFTER_JSON_VALUE = /\s*[,}\]]|\n|$|\\+n|"/y;

/** Replaces sorted, separate hits by their aliases. Line breaks stay, and JSON stays valid. */
export function rewrite(text: string, hits: Hit[], wrapWidth: number | null = null): string {
  if (hits.length === 0) return text;
  const parts = new TextParts();
  let copied = 0;
  let line = { end: -1, room: Infinity };
  for (const hit of hits) {
    const old = text.slice(hit.start, hit.end);
    let alias = hit.continues ? '' : quotedLikeItsKey(hit.alias ?? hit.entry.alias, text, hit);
    if (wrapWidth !== null) {
      if (hit.start > line.end) line = roomInLine(text, hit.start, wrapWidth);
      if (line.room <= 0 || alias.length - old.length >= line.room) alias = fitted(alias, old);
      line.room -= alias.length - old.length;
    }
    parts.add(text.slice(copied, hit.start));
    parts.add(old.includes('\n') ? alias + old.replace(/[^\n]+/g, '') : alias);
    copied = hit.end;
  }
  parts.add(text.slice(copied));
  return parts.text();
}

/** A number in JSON becomes a string, escaped as deeply as the key before it. */
function quotedLikeItsKey(alias: string, text: string, { start, end }: Hit): string {
  if (!NUMBERS.test(text.slice(start, end)) || !matchAt(AFTER_JSON_VALUE, text, end)) return alias;
  const quote = BEFORE_JSON_VALUE.exec(text.slice(Math.max(0, start - 200), start))?.[1] ?? '';
  return quote + alias + quote;
}

/** In a wrapped log only a line's length tells that it goes on, so a full line stays full and no other fills up. */
function roomInLine(text: string, at: number, wrapWidth: number): { end: number; room: number } {
  const end = lineEnd(text, at);
  const line = text.slice(text.lastIndexOf('\n', at) + 1, end);
  if (line.length > wrapWidth + '|  | |'.length) return { end, room: Infinity };
  return { end, room: line.endsWith(' ') ? 0 : wrapWidth - 1 - (cellText(line) ?? line).length };
}

function fitted(alias: string, old: string): string {
  const [{ length } = ''] = old.split('\n', 1);
  return (alias.length <= length ? alias : '').padEnd(length, '*');
}
