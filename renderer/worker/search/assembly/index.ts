// AssemblyScript, which the build compiles to WebAssembly. Both loops may read a vector past their end.

const LINE_FEED: u8 = 10;
/** Set in a letter, it gives the lower case. */
const CASE_BIT: u8 = 0x20;

/** The first address from `from` on at which a word stands in any case, or `end`. The word is in lower case. */
export function findWord(word: i32, length: i32, from: i32, end: i32): i32 {
  const last = length - 1;
  const middle = last >> 1;
  const firstByte = folded(v128.load8_splat(word));
  const middleByte = folded(v128.load8_splat(word + middle));
  const lastByte = folded(v128.load8_splat(word + last));
  for (let at = from; at + last < end; at += 16) {
    const ends = v128.and(
      i8x16.eq(folded(v128.load(at)), firstByte),
      i8x16.eq(folded(v128.load(at + last)), lastByte),
    );
    const likely = v128.and(ends, i8x16.eq(folded(v128.load(at + middle)), middleByte));
    for (let lanes = i8x16.bitmask(likely); lanes; lanes &= lanes - 1) {
      const start = at + ctz(lanes);
      if (start + last < end && isWordAt(start, word, length)) return start;
    }
  }
  return end;
}

export function countLineFeeds(from: i32, end: i32): i32 {
  let count = 0;
  for (let at = from; at < end; at += 16) {
    const lanes = i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(LINE_FEED)));
    count += popcnt(end - at < 16 ? lanes & ((1 << (end - at)) - 1) : lanes);
  }
  return count;
}

function folded(bytes: v128): v128 {
  return v128.or(bytes, i8x16.splat(CASE_BIT));
}

function isWordAt(at: i32, word: i32, length: i32): bool {
  for (let index = 0; index < length; index++) {
    const byte = load<u8>(at + index);
    const lower = byte >= 0x41 && byte <= 0x5a ? byte | CASE_BIT : byte;
    if (lower != load<u8>(word + index)) return false;
  }
  return true;
}
