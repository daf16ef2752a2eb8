import { sum } from 'd3-array';
import { countLineBreaks } from '../chars';
import { categoryOf, type Entry } from '../model';
import { isDistinctiveLine, looksRandom } from '../values';
import { ENCODINGS, NeedleSearch } from '../wasm/needle-search';

const FRAGMENT = 16;
/** Longer values are documents. Their encodings are long enough to be noticed and decoded as layers. */
const MAX_ENCODED_VALUE = 256;

/** A needle's label is its entry's index and one of these, so that no spelling needs an object of its own. */
const CODE = { whole: 0, base64: 1, opening: 2, ending: 3, site: 4 };
const CODES = 128;
const MAX_LEAD = CODES - CODE.site - 1;

/** One way in which an entry's value can stand in a layer of text. */
export type Spelling = { entry: Entry } & (
  | { form: 'whole' }
  /** Its characters share bits with their neighbours, so the run around it goes too. */
  | { form: 'base64' }
  /** The start or end of a value that may have been cut short, with its place in that value. */
  | { form: 'fragment'; offset: number }
  /** The first `lead` characters are context, and stay. */
  | { form: 'site'; lead: number }
);

/** Where two values share a spelling, the one that it spells whole wins. */
export function searchForSpellings(entries: Entry[]): NeedleSearch {
  const search = new NeedleSearch(sum(entries, mostSpellings));
  const forEachSought = (visit: (entry: Entry, label: number) => void): void =>
    entries.forEach((entry, index) => entry.everywhere && visit(entry, index * CODES));
  forEachSought(({ value }, label) => search.add(value, label + CODE.whole));
  for (const [index, { sites }] of entries.entries()) {
    for (const { before, text } of sites) {
      const lead = before.slice(-MAX_LEAD);
      search.add(lead + text, index * CODES + CODE.site + lead.length);
    }
  }
  forEachSought((entry, label) => {
    const { value } = entry;
    for (const text of variants(entry)) if (text !== value) search.add(text, label + CODE.whole);
    for (const line of distinctiveLines(value)) search.add(line, label + CODE.whole);
    if (value.length <= MAX_ENCODED_VALUE)
      search.addEncodings(value, label + CODE.base64, label + CODE.whole);
  });
  forEachSought((entry, label) => {
    for (const offset of fragmentOffsets(entry))
      search.add(
        entry.value.slice(offset, offset + FRAGMENT),
        label + (offset === 0 ? CODE.opening : CODE.ending),
      );
  });
  return search;
}

export function spellingOf(label: number, entries: Entry[]): Spelling {
  const entry = entries[Math.floor(label / CODES)] as Entry;
  const code = label % CODES;
  if (code === CODE.whole) return { entry, form: 'whole' };
  if (code === CODE.base64) return { entry, form: 'base64' };
  if (code >= CODE.site) return { entry, form: 'site', lead: code - CODE.site };
  return { entry, form: 'fragment', offset: code === CODE.opening ? 0 : entry.value.length - FRAGMENT };
}

function mostSpellings(entry: Entry): number {
  const { value, everywhere, sites } = entry;
  if (!everywhere) return sites.length;
  // An identifier has up to two variants and no fragments, and most values are identifiers.
  const others = categoryOf(entry.kind) === 'identifier' ? 2 : variants(entry).length + 2;
  const lines = value.includes('\n') ? countLineBreaks(value) + 1 : 0;
  return sites.length + 1 + lines + ENCODINGS + others;
}

function bothCases(text: string): string[] {
  return [text.toLowerCase(), text.toUpperCase()];
}

function variants({ value, kind }: Entry): string[] {
  if (kind === 'ip') return [value.replaceAll('.', '-')];
  if (categoryOf(kind) === 'identifier' || /^[\da-f-]{16,}$/i.test(value)) return bothCases(value);
  const texts = [];
  if (value.includes(' ')) texts.push(value.replaceAll(' ', '+'));
  // As SQL and the shell write a quote between quotes.
  if (value.includes("'"))
    texts.push(...["''", `'\\''`, `'"'"'`].map((quote) => value.replaceAll("'", quote)));
  return texts;
}

/** A log puts a prefix before each line of a key or a script, so that the value never stands whole. */
function distinctiveLines(value: string): string[] {
  if (!value.includes('\n')) return [];
  const lines = value.split('\n').map((line) => line.trim());
  return lines.filter(isDistinctiveLine);
}

function fragmentOffsets({ value, kind }: Entry): number[] {
  if (categoryOf(kind) === 'identifier' || value.length < FRAGMENT + 4 || !looksRandom(value)) return [];
  return [0, value.length - FRAGMENT].filter((offset) => looksRandom(value.slice(offset, offset + FRAGMENT)));
}
