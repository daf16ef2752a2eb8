import { base64Core, hex, urlSafe } from './encodings';
import {
  BATCH,
  firstSlot,
  gramSlot,
  hashOf,
  Needles,
  nextSlot,
  PREFIX_BYTES,
  prefixKey,
  WAITING_BYTES,
  WHOLE_BYTES,
  wholeEntry,
} from './needle-tables';
import { text } from './text';

const MIN_ENCODED = 7;

/** Keeps the loads of `warm` from being optimised away. */
const warmed = memory.data(4);

/** All that the tables need of a needle. */
@unmanaged
class Waiting {
  hash: u64 = 0;
  firstBytes: u64 = 0;
  key: u32 = 0;
  ending: u32 = 0;
  label: i32 = 0;
  prefix: i32 = 0;
}

/** Adds the text as a needle of three bytes or more. One that is there already keeps its first label. */
export function addNeedle(needles: Needles, length: i32, label: i32): void {
  add(needles, text, length, label);
}

/** Adds the spellings of the text's bytes in base64, at each alignment and in both alphabets, and in hex. */
export function addEncodings(needles: Needles, length: i32, base64Label: i32, hexLabel: i32): void {
  const spelling = heap.alloc(2 * length + 16);
  for (let skip = 0; skip < 3; skip++) {
    const size = base64Core(text, length, skip, spelling);
    if (size < MIN_ENCODED) continue;
    add(needles, spelling, size, base64Label);
    if (urlSafe(spelling, size)) add(needles, spelling, size, base64Label);
  }
  if (2 * length > MIN_ENCODED) {
    add(needles, spelling, hex(text, length, 0x61, spelling), hexLabel);
    add(needles, spelling, hex(text, length, 0x41, spelling), hexLabel);
  }
  heap.free(spelling);
}

/** Large tables lie outside the cache. Asked for a batch's entries first, the processor waits for many at once. */
export function insertWaiting(needles: Needles): void {
  let sum = 0;
  for (let at = 0; at < needles.waitingCount; at++) sum += warm(needles, waitingAt(needles, at));
  store<i32>(warmed, sum);
  for (let at = 0; at < needles.waitingCount; at++) insert(needles, waitingAt(needles, at));
  needles.waitingCount = 0;
}

function add(needles: Needles, start: usize, length: i32, label: i32): void {
  const needle = waitingAt(needles, needles.waitingCount++);
  needle.hash = hashOf(start, length);
  needle.firstBytes = load<u64>(start);
  needle.prefix = prefixOf(start, length);
  needle.key = prefixKey(start, needle.prefix);
  needle.ending = ((<u32>length) << 7) | load<u8>(start + length - 1);
  needle.label = label;
  if (needles.waitingCount == BATCH) insertWaiting(needles);
}

function waitingAt(needles: Needles, at: i32): Waiting {
  return changetype<Waiting>(needles.waiting + at * WAITING_BYTES);
}

/**
 * A prefix of four bytes is announced by grams that hold its first byte. So it suits a sign before digits, such as
 * `+00-0`, whose later gram stands in every timestamp of a folded text.
 */
function prefixOf(start: usize, length: i32): i32 {
  const hasNoLetters = (load<u32>(start, 1) & 0x40404040) == 0;
  if (length < 5 || (load<u8>(start) < 0x30 && hasNoLetters)) return min(length, 4);
  return length >= 8 ? 8 : 5;
}

function warm(needles: Needles, needle: Waiting): i32 {
  return (
    load<i32>(needles.wholes + firstSlot(needles, <u32>(needle.hash >> 32)) * WHOLE_BYTES) +
    load<i32>(needles.prefixes + firstSlot(needles, needle.key) * PREFIX_BYTES) +
    load<u8>(needles.sieve + (needle.key >> needles.sieveShift)) +
    load<u8>(needles.grams + gramSlot(<u32>needle.firstBytes, needles.gramShift)) +
    load<u8>(needles.grams + gramSlot(<u32>(needle.firstBytes >> 8), needles.gramShift))
  );
}

function insert(needles: Needles, needle: Waiting): void {
  const whole = wholeEntry(needles, needle.hash);
  if (load<u64>(whole) != 0) return;
  store<u64>(whole, needle.hash);
  store<i32>(whole, needle.label, 8);

  for (let slot = firstSlot(needles, needle.key); ; slot = nextSlot(needles, slot)) {
    const entry = needles.prefixes + slot * PREFIX_BYTES;
    if (load<u32>(entry) == needle.key && load<u32>(entry, 4) == needle.ending) return;
    if (load<u32>(entry, 4) != 0) continue;
    store<u32>(entry, needle.key);
    store<u32>(entry, needle.ending, 4);
    setBit(needles.sieve + (needle.key >> needles.sieveShift), needle.key & 7);
    return markGrams(needles, needle);
  }
}

/** Once for a needle at an even offset, and once for one at an odd offset. */
function markGrams(needles: Needles, needle: Waiting): void {
  const gram = <u32>needle.firstBytes;
  const prefix = needle.prefix;
  if (prefix >= 5) {
    markGram(needles, gram, prefix == 5 ? 4 : 5);
    return markGram(needles, <u32>(needle.firstBytes >> 8), prefix == 5 ? 0 : 1);
  }
  for (let any: u32 = 0; any < 128; any++) {
    markGram(needles, prefix == 3 ? (gram & 0xffffff) | (any << 24) : gram, prefix == 3 ? 2 : 3);
    markGram(needles, (gram << 8) | any, prefix == 3 ? 6 : 7);
  }
}

function markGram(needles: Needles, gram: u32, mark: u32): void {
  setBit(needles.grams + gramSlot(gram, needles.gramShift), mark);
}

function setBit(at: usize, bit: u32): void {
  store<u8>(at, (<u32>load<u8>(at)) | (1 << bit));
}
