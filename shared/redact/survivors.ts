// The last check before a text is released. It shares no code with the search that removes values, so that a fault
// in that search cannot hide here too. It looks only for values as they are typed, and excuses very little.
import { asciiBytes } from '../base/bytes';
import type { Entry } from './model';
import { looksRandom } from './values';

const GRAM = 4;
const LONGEST_OPENING = 8;
/** A shorter lead does not tell a site from ordinary text. */
const SHORTEST_LEAD = 4;
/** A larger filter lets less through, but falls out of the cache. */
const FILTER_BITS = { least: 16, spare: 7, most: 23 };
/** A huge line is read in pieces, so that its bytes need no memory of their own. */
const PIECE_CHARS = 1024 * 1024;
const NAME_CHARACTER = /[\w.-]/;

interface Survivor {
  entry: Entry;
  offset: number;
}

export class SurvivorCheck {
  /** Each value, or for a short or common one each site. */
  private readonly forbidden = new Map<string, Entry>();
  /** Too short to have an opening. Only the user's own words are. */
  private readonly tiny: string[];
  /** By the hash of their first `opening` characters, the lengths of the forbidden texts. */
  private readonly lengths: LengthLists;
  private readonly opening: number = LONGEST_OPENING;
  /** Marks the grams of every opening. Any `stride` grams in a row hold one of an opening that stands there. */
  private readonly filter: Uint8Array;
  private readonly shift: number;
  private readonly stride: number;

  constructor(entries: Entry[]) {
    for (const entry of entries) {
      if (entry.everywhere) this.forbidden.set(entry.value, entry);
      for (const { before, text } of entry.sites)
        if (before.length >= SHORTEST_LEAD) this.forbidden.set(before + text, entry);
    }
    for (const { length } of this.forbidden.keys())
      if (length > GRAM) this.opening = Math.min(this.opening, length);
    this.stride = this.opening - GRAM + 1;
    const texts = [...this.forbidden.keys()];
    this.tiny = texts.filter(({ length }) => length <= GRAM);
    const others = texts.filter(({ length }) => length > GRAM);
    const wanted = Math.ceil(Math.log2(others.length * this.stride)) + FILTER_BITS.spare;
    const bits = Math.min(FILTER_BITS.most, Math.max(FILTER_BITS.least, wanted));
    [this.filter, this.shift] = [new Uint8Array(2 ** bits), 32 - bits];
    this.lengths = new LengthLists(others.length);
    const openings = gramsOf(others.map((text) => text.slice(0, this.opening)).join(''));
    others.forEach(({ length }, index) => this.addOpening(openings, index * this.opening, length));
  }

  /** A value that still stands in the text, if any does. */
  find(text: string): Survivor | null {
    if (this.forbidden.size === 0) return null;
    for (const word of this.tiny) {
      for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
        const survivor = this.survivorAt(text, at, word.length);
        if (survivor) return survivor;
      }
    }
    for (let from = 0; from < text.length; from += PIECE_CHARS) {
      const survivor = this.findFrom(text, from);
      if (survivor) return survivor;
    }
    return null;
  }

  /** Looks at the openings in one piece of the text. */
  private findFrom(text: string, from: number): Survivor | null {
    const grams = gramsOf(text.slice(from, from + PIECE_CHARS + LONGEST_OPENING));
    for (let at = this.nextGram(grams, 0); at >= 0; at = this.nextGram(grams, at + this.stride)) {
      for (let start = Math.max(0, at - this.stride + 1); start <= at; start++) {
        if (!this.hasOpening(grams, start)) continue;
        for (const length of this.lengths.of(this.hashOfOpening(grams, start))) {
          const survivor = this.survivorAt(text, from + start, length);
          if (survivor) return survivor;
        }
      }
    }
    return null;
  }

  private addOpening(grams: DataView, start: number, length: number): void {
    for (let at = start; at < start + this.stride; at++) this.filter[slotOf(grams, at, this.shift)] = 1;
    this.lengths.add(this.hashOfOpening(grams, start), length);
  }

  private hashOfOpening(grams: DataView, start: number): number {
    const [first, last] = [grams.getInt32(start, true), grams.getInt32(start + this.stride - 1, true)];
    return Math.imul(Math.imul(first, 0xcc9e2d51) ^ (first >>> 15) ^ last, 0x85ebca6b);
  }

  private nextGram(grams: DataView, from: number): number {
    const { filter, stride, shift } = this;
    for (let at = from, last = grams.byteLength - LONGEST_OPENING; at <= last; at += stride)
      if (filter[slotOf(grams, at, shift)] === 1) return at;
    return -1;
  }

  private hasOpening(grams: DataView, start: number): boolean {
    const { filter, stride, shift } = this;
    return (
      filter[slotOf(grams, start, shift)] === 1 && filter[slotOf(grams, start + stride - 1, shift)] === 1
    );
  }

  private survivorAt(text: string, offset: number, length: number): Survivor | null {
    const found = text.slice(offset, offset + length);
    const entry = this.forbidden.get(found);
    return entry && !isThereByChance(text, offset, found, entry) ? { entry, offset } : null;
  }
}

/** Lists of lengths by a hash, which may share one. A map with a list for each of a million values is slow to fill. */
class LengthLists {
  private readonly heads: Int32Array;
  private readonly shift: number;
  /** Items are numbered from 1. */
  private readonly items: { lengths: Int32Array; next: Int32Array };
  private count = 0;

  constructor(most: number) {
    this.shift = Math.clz32(most + 1) - 1;
    this.heads = new Int32Array(2 ** (32 - this.shift));
    this.items = { lengths: new Int32Array(most + 1), next: new Int32Array(most + 1) };
  }

  add(hash: number, length: number): void {
    if (this.of(hash).includes(length)) return;
    this.items.lengths[++this.count] = length;
    this.items.next[this.count] = this.heads[hash >>> this.shift] ?? 0;
    this.heads[hash >>> this.shift] = this.count;
  }

  of(hash: number): number[] {
    const lengths = [];
    for (let item = this.heads[hash >>> this.shift] ?? 0; item > 0; item = this.items.next[item] ?? 0)
      lengths.push(this.items.lengths[item] ?? 0);
    return lengths;
  }
}

/** A byte for each character, and eight more. Good until the next call. */
function gramsOf(text: string): DataView {
  const { buffer, byteOffset, length } = asciiBytes(text);
  return new DataView(buffer, byteOffset, length);
}

function slotOf(grams: DataView, at: number, shift: number): number {
  return Math.imul(grams.getInt32(at, true), 0x85ebca6b) >>> shift;
}

/** A word or a number may be part of a longer one, of a resource's address or of an alias. */
function isThereByChance(text: string, start: number, found: string, { kind, value }: Entry): boolean {
  const [before, after] = [text.charAt(start - 1), text.charAt(start + found.length)];
  if (/REDACTED[\w-]*$/.test(text.slice(Math.max(0, start - 32), start + found.length))) return true;
  if (found !== value) return NAME_CHARACTER.test(after);
  if (kind === 'custom')
    return text.slice(Math.max(0, start - 8), start + found.length + 8).includes('REDACTED-');
  return /^[\w.-]+$/.test(value) && !looksRandom(value) && NAME_CHARACTER.test(before + after);
}
