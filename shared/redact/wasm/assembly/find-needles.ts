// A stretch of text goes through one table at a time, with as few branches as can be, so that the processor neither
// guesses wrong nor waits for one load at a time.
import { insertWaiting } from './add-needles';
import {
  firstSlot,
  gramSlot,
  hashOf,
  markOffset,
  markPrefix,
  Needles,
  nextSlot,
  PREFIX_BYTES,
  prefixKey,
  wholeEntry,
} from './needle-tables';
import { addResult, clearResults, padText, resultCount, text } from './text';

const STRETCH = 4096;
/** The marks that are looked through at once. */
const ROW = 64;

/** A byte for each gram of the stretch. */
const marks = memory.data(STRETCH / 2 + ROW, 16);
/** For each mark that is set, its gram's number times eight plus its own. */
const candidates = memory.data((STRETCH / 2) * 8 * 2, 2);

/** Lists the start, the end and the label of every occurrence, by start. */
export function findNeedles(needles: Needles, length: i32): i32 {
  insertWaiting(needles);
  padText(length);
  clearResults();
  for (let from = text, end = text + length; from < end; from += STRETCH) {
    const gramCount = (<i32>(min(end - from, STRETCH) + 1)) >> 1;
    markStretch(needles.grams, needles.gramShift, from, gramCount);
    for (let at = 0, count = sifted(needles, from, listCandidates(gramCount)); at < count; at++) {
      const candidate = <u32>load<u16>(candidates + 2 * at);
      const start = startOf(candidate, from);
      if (start >= text && start < end) findAt(needles, start, markPrefix(candidate & 7), end);
    }
  }
  return resultCount;
}

function markStretch(grams: usize, shift: u32, from: usize, gramCount: i32): void {
  for (let at = from, to = marks, end = marks + gramCount; to < end; at += 16, to += 8) {
    markOne(grams, shift, at, to, 0);
    markOne(grams, shift, at, to, 1);
    markOne(grams, shift, at, to, 2);
    markOne(grams, shift, at, to, 3);
    markOne(grams, shift, at, to, 4);
    markOne(grams, shift, at, to, 5);
    markOne(grams, shift, at, to, 6);
    markOne(grams, shift, at, to, 7);
  }
  memory.fill(marks + gramCount, 0, ROW);
}

function markOne(grams: usize, shift: u32, at: usize, to: usize, index: usize): void {
  store<u8>(to + index, load<u8>(grams + gramSlot(load<u32>(at + 2 * index), shift)));
}

function listCandidates(gramCount: i32): i32 {
  let count = 0;
  for (let row = 0; row < gramCount; row += ROW) {
    let marked =
      markedOf(row) | (markedOf(row + 16) << 16) | (markedOf(row + 32) << 32) | (markedOf(row + 48) << 48);
    for (; marked != 0; marked &= marked - 1) {
      const gram = row + <i32>ctz(marked);
      let bits = <i32>load<u8>(marks + gram);
      do store<u16>(candidates + 2 * count++, (gram << 3) | ctz(bits));
      while ((bits &= bits - 1) != 0);
    }
  }
  return count;
}

/** A bit for each of 16 grams that has a mark. */
function markedOf(gram: i32): u64 {
  return <u64>i8x16.bitmask(i8x16.ne(v128.load(marks + gram), i8x16.splat(0)));
}

/** Keeps the candidates whose prefix the sieve knows, and gives their number. */
function sifted(needles: Needles, from: usize, count: i32): i32 {
  const sieve = needles.sieve;
  const shift = needles.sieveShift;
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const candidate = <u32>load<u16>(candidates + 2 * at);
    const key = prefixKey(startOf(candidate, from), markPrefix(candidate & 7));
    store<u16>(candidates + 2 * kept, candidate);
    kept += ((<u32>load<u8>(sieve + (key >> shift))) >> (key & 7)) & 1;
  }
  return kept;
}

/** A short needle at an odd offset is announced by the gram before it. */
function startOf(candidate: u32, from: usize): usize {
  return from + 2 * (candidate >> 3) + markOffset(candidate & 7);
}

function findAt(needles: Needles, start: usize, prefix: i32, end: usize): void {
  const key = prefixKey(start, prefix);
  for (let slot = firstSlot(needles, key); ; slot = nextSlot(needles, slot)) {
    const entry = needles.prefixes + slot * PREFIX_BYTES;
    const ending = load<u32>(entry, 4);
    if (ending == 0) return;
    const length = ending >> 7;
    if (load<u32>(entry) != key || start + length > end || load<u8>(start + length - 1) != (ending & 0x7f))
      continue;
    const whole = wholeEntry(needles, hashOf(start, length));
    if (load<u64>(whole) == 0) continue;
    addResult(<i32>(start - text));
    addResult(<i32>(start - text + length));
    addResult(load<i32>(whole, 8));
  }
}
