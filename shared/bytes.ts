const encoder = new TextEncoder();
const scratch = new Uint8Array(4 * 1024 * 1024);
/** Room for reading whole words at the last character. */
const PADDING = 8;

/**
 * One byte for each UTF-16 unit, with DEL for all that are not ASCII. A loop over these runs several times faster
 * than one over `charCodeAt`. The bytes are good until the next call.
 */
export function asciiBytes(text: string): Uint8Array {
  const { length } = text;
  const bytes =
    length + PADDING <= scratch.length
      ? scratch.subarray(0, length + PADDING)
      : new Uint8Array(length + PADDING);
  const { read, written } = encoder.encodeInto(text, bytes);
  if (read !== length || written !== length) encoder.encodeInto(text.replace(/[^\0-\x7f]/g, '\x7f'), bytes);
  return bytes.fill(0, length);
}

/** A table by two bytes at once, as a `Uint16Array` over them reads them. */
export function pairTable(valueOf: (first: number, second: number) => number): Uint16Array {
  const pair = new Uint8Array(2);
  const index = new Uint16Array(pair.buffer);
  const table = new Uint16Array(2 ** 16);
  for (let both = 0; both < 128 * 128; both++) {
    pair[0] = both >> 7;
    pair[1] = both & 127;
    table[index[0] ?? 0] = valueOf(both >> 7, both & 127);
  }
  return table;
}

export function pairsOf(bytes: Uint8Array): Uint16Array {
  return new Uint16Array(bytes.buffer, 0, bytes.length >> 1);
}
