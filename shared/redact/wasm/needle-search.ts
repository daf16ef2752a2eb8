import { MIN_NEEDLE } from '../chars';
import { bytePasses, loadFolded, loadText, loadUtf8, results } from './byte-passes';

/** Base64 at three alignments in two alphabets, and hex in two cases. */
export const ENCODINGS = 8;

/** The tables have room for lengths below 2^25. A longer value is a document, whose own values are found apart. */
const MAX_NEEDLE = 2 ** 25 - 1;
const NOT_ASCII = /[^\0-\x7e]/;
const LOOK_UP = -1;

const unusedTables = new FinalizationRegistry<number>((needles) => bytePasses().freeNeedles(needles));

type Visit = (start: number, end: number, label: number) => void;

/** Finds any number of texts in one pass, each under a number of the caller's choosing. See `assembly/needle-tables.ts`. */
export class NeedleSearch {
  private readonly needles: number;
  /** In the tables all characters beyond ASCII look alike, so the needles that have one are told apart here. */
  private readonly beyondAscii = new Map<string, number>();

  /** `room` is the most needles that will be added. Many of fewer than five characters need a larger table. */
  constructor(
    private room: number,
    shortNeedles = 0,
  ) {
    this.needles = bytePasses().createNeedles(room, shortNeedles);
    unusedTables.register(this, this.needles, this);
  }

  /** A needle that is there already keeps its first label. */
  add(needle: string, label: number): void {
    if (needle.length < MIN_NEEDLE || needle.length > MAX_NEEDLE) return;
    this.useRoom(1);
    const isAscii = !NOT_ASCII.test(needle);
    if (!isAscii && !this.beyondAscii.has(needle)) this.beyondAscii.set(needle, label);
    loadText(needle).addNeedle(this.needles, needle.length, isAscii ? label : LOOK_UP);
  }

  /** Adds the value's base64, without the characters that share bits with its neighbours, and its hex. */
  addEncodings(value: string, base64Label: number, hexLabel: number): void {
    this.useRoom(ENCODINGS);
    bytePasses().addEncodings(this.needles, loadUtf8(value), base64Label, hexLabel);
  }

  /** Every occurrence, by its start. */
  forEach(text: string, visit: Visit): void {
    this.visitAll(text, loadText(text).findNeedles(this.needles, text.length), visit);
  }

  /** For needles in lower case, with `0` for any digit. */
  forEachFolded(text: string, visit: Visit): void {
    this.visitAll(text, loadFolded(text).findNeedles(this.needles, text.length), visit, folded);
  }

  /** Otherwise the tables are freed only some time after the running task has ended. */
  free(): void {
    if (unusedTables.unregister(this)) bytePasses().freeNeedles(this.needles);
  }

  private visitAll(text: string, count: number, visit: Visit, spell = (needle: string) => needle): void {
    if (count === 0) return;
    const found = results(count);
    for (let at = 0; at < count; at += 3) {
      const start = found[at] ?? 0;
      const end = found[at + 1] ?? 0;
      const label =
        found[at + 2] === LOOK_UP ? this.beyondAscii.get(spell(text.slice(start, end))) : found[at + 2];
      if (label !== undefined) visit(start, end, label);
    }
  }

  private useRoom(count: number): void {
    if ((this.room -= count) < 0) throw new RangeError('More needles were added than there is room for.');
  }
}

export function folded(text: string): string {
  return text.replace(/[A-Z\d]/g, (character) => (character < 'A' ? '0' : character.toLowerCase()));
}
