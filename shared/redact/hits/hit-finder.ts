import { max } from 'd3-array';
import { fromTheEnd, ALPHANUMERIC, BASE64, charSet, DIGIT, isAt, matchAt, textBefore } from '../chars';
import { categoryOf, type Entry, type Kind } from '../model';
import { looksRandom } from '../values';
import { base64Run } from '../decode/binary';
import { layersOf, type Joining } from '../decode/layers';
import type { Range } from '../decode/decoded-text';
import type { NeedleSearch } from '../wasm/needle-search';
import { searchForSpellings, spellingOf, type Spelling } from './spellings';

/** A range of text that gives a value away. */
export interface Hit extends Range {
  entry: Entry;
  /** True for the further pieces of a value that a line break or a colour code splits. */
  continues: boolean;
  /** Where the alias is written otherwise than the entry has it, as a name's is in capitals. */
  alias?: string;
}

const ALIAS_BEFORE = /REDACTED(?:-[a-z\d]*){0,3}$/;
const NAMELIKE_KINDS: Kind[] = ['user', 'person', 'host', 'setting'];
const IN_ADDRESS = charSet(/[\w.-]/);
const addressEnding = fromTheEnd(/(?:^|[^\w@/-])(?:module|var|local|output|[a-z\d]+_\w+)\.[\w-]*$/);
const ADDRESS_AFTER = /\w*\.[a-zA-Z_]/y;

export interface FindsHits {
  /** In no order, and overlapping where several spellings or values do. */
  find(text: string): Hit[];
  /** How long a spelling can be, where that is known. */
  reach?: number;
}

/** Finds known values in a text, through every encoding and across line breaks. */
export class HitFinder implements FindsHits {
  readonly reach: number;
  private search: NeedleSearch | undefined;
  private readonly joining: Joining;

  constructor(readonly entries: Entry[]) {
    // Word wrap turns a space into a line break, which matters only to a value that has one.
    const spaced = entries.filter(({ value }) => value.includes(' '));
    const spacedReach = reachOf(spaced);
    this.reach = reachOf(entries);
    this.joining = (joins) => [
      joins.possible('', this.reach),
      ...(spaced.length > 0 ? [joins.possible(' ', spacedReach)] : []),
    ];
  }

  /** For a few values and one text. Thousands of such finders may be made in one task, so it keeps no tables. */
  static forOneText(entries: Entry[]): FindsHits {
    return {
      find(text) {
        const finder = new HitFinder(entries);
        const hits = finder.find(text);
        finder.search?.free();
        return hits;
      },
    };
  }

  find(text: string): Hit[] {
    const hits: Hit[] = [];
    if (this.entries.length === 0) return hits;
    const search = (this.search ??= searchForSpellings(this.entries));
    for (const layer of layersOf(text, this.joining)) {
      let grown: (Range & { entry: Entry }) | null = null;
      search.forEach(layer.text, (start, end, label) => {
        const spelling = spellingOf(label, this.entries);
        // Growing every match inside one long range would cost the square of its length.
        if (grown?.entry === spelling.entry && start >= grown.start && end <= grown.end) return;
        const range = rangeOf(layer.text, { start, end }, spelling);
        if (!range) return;
        const { entry, form } = spelling;
        grown = { start: range.start, end: range.end, entry };
        const pieces = layer.toOriginal(range);
        // What lies within one line was found before the lines were joined, and there with all its neighbours.
        if (layer.isJoined && pieces.length === 1 && form !== 'site') return;
        for (const piece of pieces)
          hits.push({ start: piece.start, end: piece.end, entry, continues: piece !== pieces[0] });
      });
    }
    return hits;
  }
}

/** How far a spelling can reach. A list of bytes inside base64 takes eight characters a byte. */
function reachOf(entries: Entry[]): number {
  return 1024 + 8 * (max(entries, ({ value }) => value.length) ?? 0);
}

function rangeOf(text: string, range: Range, spelling: Spelling): Range | null {
  const { entry } = spelling;
  if (spelling.form === 'base64') return base64Run(text, range);
  if (spelling.form === 'fragment') return extended(text, range, entry.value, spelling.offset);
  if (spelling.form === 'site') {
    const value = { start: range.start + spelling.lead, end: range.end };
    return splitsWord(text, range.end) || isInAlias(text, value) ? null : value;
  }
  return isEvidence(text, range, entry) ? null : range;
}

function extended(text: string, { start, end }: Range, value: string, offset: number): Range {
  const origin = start - offset;
  while (start > Math.max(0, origin) && text[start - 1] === value[start - 1 - origin]) start--;
  while (end < text.length && text[end] === value[end - origin]) end++;
  // The backslash of an escape that follows a cut value is no part of it.
  return { start, end: text[end - 1] === '\\' && end - origin < value.length ? end - 1 : end };
}

function splitsWord(text: string, at: number): boolean {
  return isAt(ALPHANUMERIC, text, at - 1) && isAt(ALPHANUMERIC, text, at);
}

function isInAlias(text: string, { start, end }: Range): boolean {
  if (end - start >= 24 || !(isAt(BASE64, text, start - 1) || text[start] === 'R')) return false;
  return ALIAS_BEFORE.test(textBefore(text, start, 24) + text.slice(start, end));
}

/** Whether the characters of a value are here by chance: in a longer number or word, an address or an alias. */
function isEvidence(text: string, range: Range, { value, kind }: Entry): boolean {
  const { start, end } = range;
  if (isInAlias(text, range)) return true;
  if (kind === 'custom') return false;
  if (/^[\d.]+$/.test(value) && end - start === value.length) {
    return isAt(DIGIT, text, start - 1) || isAt(DIGIT, text, end);
  }
  if (!isAt(IN_ADDRESS, text, start - 1) && !isAt(IN_ADDRESS, text, end)) return false;
  const couldBeName = /^[\w-]{1,40}$/.test(value) && !looksRandom(value);
  if (!couldBeName || (categoryOf(kind) === 'identifier' && !NAMELIKE_KINDS.includes(kind))) return false;
  if (/^[a-z]{1,7}$/i.test(value) && (splitsWord(text, start) || splitsWord(text, end))) return true;
  const isType = /^[a-z\d]+_\w+$/.test(value) && matchAt(ADDRESS_AFTER, text, end) !== null;
  return isType || addressEnding(textBefore(text, start, 80)) !== null;
}

/**
 * Sorted and apart. Hits that overlap become one, under the first and longest entry that a rule explains. The hits
 * that it is given are used up.
 */
export function merged(hits: Hit[]): Hit[] {
  const result: Hit[] = [];
  const isWhole = (hit: Hit): number => Number(hit.end - hit.start === hit.entry.value.length);
  for (const hit of hits.sort((a, b) => a.start - b.start || b.end - a.end || isWhole(b) - isWhole(a))) {
    const last = result[result.length - 1];
    if (!last || hit.start >= last.end) result.push(hit);
    else {
      last.end = Math.max(last.end, hit.end);
      if (last.entry.kind === 'unexplained')
        Object.assign(last, { entry: hit.entry, continues: hit.continues });
    }
  }
  return result;
}
