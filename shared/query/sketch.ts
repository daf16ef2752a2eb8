import { asciiBytes } from '../bytes';

// Sketches are stored with their case. Another size or hash needs another field in `BlockSummary`.
const SLOT_BITS = 15;
const MIXER = 0x9e3779b1;
const GRAM = 4;
/** Set in a letter, it gives the lower case. */
const CASE_BITS = 0x20202020;
/** A search may find these in other spellings, or in another case that `CASE_BITS` does not cover. */
const UNSURE = /["<>&]|[^\0-\x7e]/;

/** A bit for every four characters that stand at an even offset of a text, whatever their case. 4 KiB. */
export type Sketch = Uint8Array;

export function sketchOf(text: string): Sketch {
  const { buffer, length } = asciiBytes(text);
  const met = new Uint8Array(2 ** SLOT_BITS);
  markGrams(new DataView(buffer, 0, length), met);
  const sketch = new Uint8Array(met.length / 8);
  for (let slot = 0; slot < met.length; slot++)
    sketch[slot >> 3] = (sketch[slot >> 3] ?? 0) | ((met[slot] ?? 0) << (slot & 7));
  return sketch;
}

/** The hot loop. Storing a byte is much quicker than setting a bit. */
function markGrams(bytes: DataView, met: Uint8Array): void {
  for (let at = 0, last = bytes.byteLength - GRAM; at <= last; at += 2) met[slotAt(bytes, at)] = 1;
}

function slotAt(bytes: DataView, at: number): number {
  return Math.imul(bytes.getInt32(at, true) | CASE_BITS, MIXER) >>> (32 - SLOT_BITS);
}

/** False only if `textPattern(text)` finds nothing in the sketched text. Under five characters it cannot tell. */
export function sketchTest(text: string): (sketch: Sketch) => boolean {
  const pieces = text.split(UNSURE).map((piece) => [slotsOf(piece, 0), slotsOf(piece, 1)]);
  return (sketch) => {
    const isSet = (slot: number): boolean => ((sketch[slot >> 3] ?? 0) & (1 << (slot & 7))) !== 0;
    return pieces.every((alignments) => alignments.some((slots) => slots.every(isSet)));
  };
}

function slotsOf(piece: string, firstEvenOffset: number): number[] {
  const bytes = new DataView(new TextEncoder().encode(piece).buffer);
  const slots: number[] = [];
  for (let at = firstEvenOffset; at + GRAM <= piece.length; at += 2) slots.push(slotAt(bytes, at));
  return slots;
}
