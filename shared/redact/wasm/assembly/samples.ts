// Tells from the start of a run of letters and digits whether it is hex or base64 of text.
const SAMPLE_CHARACTERS = 32;
const MIN_TEXT_CHARACTERS = 4;
/** Backspace and below, shift-out to substitute, and the separators. Tabs, line breaks, escape and NUL are text. */
const CONTROLS: u32 = 0xf7ffc1fe;

const decoded = memory.data(SAMPLE_CHARACTERS);
/** By letter or digit. */
const hexValues = memory.data(128);
const base64Values = memory.data(128);
for (let character = 0x30; character <= 0x7a; character++) {
  const isDigit = character <= 0x39;
  store<u8>(hexValues + character, isDigit ? character - 0x30 : (character & 7) + 9);
  store<u8>(
    base64Values + character,
    isDigit ? character + 4 : character - (character <= 0x5a ? 0x41 : 0x47),
  );
}

/** Gives 0 to 3 for base64 and 4 or 5 for hex, by the characters to skip, or -1. */
export function encodingOf(run: usize, length: i32): i32 {
  const size = min(length, SAMPLE_CHARACTERS);
  const isHex = isHexOfCase(run, size, 0x61) || isHexOfCase(run, size, 0x41);
  const alignments = isHex ? 2 : 4;
  for (let skip = 0; skip < alignments; skip++) {
    if (isText(decode(run + skip, size - skip, isHex))) return isHex ? 4 + skip : skip;
  }
  return -1;
}

function isHexOfCase(run: usize, size: i32, ten: u32): bool {
  for (let at = 0; at < size; at++) {
    const character = <u32>load<u8>(run + at);
    if (character > 0x39 && character - ten > 5) return false;
  }
  return true;
}

/** Gives the number of bytes, or 0 at the first control character. */
function decode(run: usize, size: i32, isHex: bool): i32 {
  const width = isHex ? 4 : 6;
  const values = isHex ? hexValues : base64Values;
  let count = 0;
  for (let at = 0, bits = 0, bitCount = 0; at < size; at++) {
    bits = (bits << width) | load<u8>(values + load<u8>(run + at));
    if ((bitCount += width) < 8) continue;
    const byte = (bits >> (bitCount -= 8)) & 0xff;
    if (byte == 0x7f || (byte < 32 && (CONTROLS >> byte) & 1)) return 0;
    store<u8>(decoded + count++, byte);
  }
  return count;
}

/** Whether it is UTF-8. Its ends may be garbled, and it may hold the NULs of UTF-16. */
function isText(count: i32): bool {
  let characters = 0;
  let hasEnded = false;
  for (let at = 0; at < count;) {
    const byte = <u32>load<u8>(decoded + at);
    const length = characterLength(at, count);
    if (length == 0) hasEnded = characters > 0;
    else if (byte > 0 && hasEnded) return false;
    else if (byte > 0) characters++;
    at += max(length, 1);
  }
  return characters >= MIN_TEXT_CHARACTERS;
}

/** Zero where no character of UTF-8 starts. */
function characterLength(at: i32, count: i32): i32 {
  const first = <i32>load<u8>(decoded + at);
  if (first < 0x80) return 1;
  const length = first < 0xc2 || first > 0xf4 ? 0 : clz(~first << 24);
  for (let next = at + 1; next < at + length; next++)
    if (next >= count || load<u8>(decoded + next) >> 6 != 2) return 0;
  return length;
}
