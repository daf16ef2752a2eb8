// Sketches are stored with their case. Another size or hash needs another field in `BlockSummary`.
const SLOT_BITS = 15;
const MIXER = 0x9e3779b1 | 0;
const GRAM = 4;
/** Set in a letter, it gives the lower case. */
const CASE_BITS = 0x20202020;
/** A search may find these in other spellings, or in another case that `CASE_BITS` does not cover. */
const UNSURE = /["<>&]|[^\0-\x7e]/;

/** A bit for every four bytes that stand at an even offset of a text, whatever their case. 4 KiB. */
export type Sketch = Uint8Array;

/** A byte for each slot, since storing a byte is much quicker than setting a bit. */
const met = new Uint8Array(2 ** SLOT_BITS);

export function sketchOf(utf8: Uint8Array): Sketch {
  met.fill(0);
  markGrams(new DataView(utf8.buffer, utf8.byteOffset, utf8.length));
  const sketch = new Uint8Array(met.length / 8);
  for (let slot = 0; slot < met.length; slot++)
    sketch[slot >> 3] = (sketch[slot >> 3] ?? 0) | ((met[slot] ?? 0) << (slot & 7));
  return sketch;
}

/** The hot loop. */
function markGrams(bytes: DataView): void {
  for (let at = 0, last = bytes.byteLength - GRAM; at <= last; at += 2)
    met[slotOf(bytes.getInt32(at, true))] = 1;
}

function slotOf(gram: number): number {
  return Math.imul(gram | CASE_BITS, MIXER) >>> (32 - SLOT_BITS);
}

/** The pieces of a text that every match of `textPattern(text)` holds as they stand, but for their ASCII case. */
export function surePieces(text: string): string[] {
  return text.split(UNSURE);
}

/** False only if `textPattern(text)` finds nothing in the sketched text. Under five characters it cannot tell. */
export function sketchTest(text: string): (sketch: Sketch) => boolean {
  const pieces = surePieces(text).map((piece) => [slotsOf(piece, 0), slotsOf(piece, 1)]);
  return (sketch) => {
    const isSet = (slot: number): boolean => ((sketch[slot >> 3] ?? 0) & (1 << (slot & 7))) !== 0;
    return pieces.every((alignments) => alignments.some((slots) => slots.every(isSet)));
  };
}

function slotsOf(piece: string, firstEvenOffset: number): number[] {
  const bytes = new DataView(new TextEncoder().encode(piece).buffer);
  const slots: number[] = [];
  for (let at = firstEvenOffset; at + GRAM <= piece.length; at += 2)
    slots.push(slotOf(bytes.getInt32(at, true)));
  return slots;
}
