// Any number of texts ("needles") are found in one pass. Their hashes are kept, not the texts, in four tables, of
// which each turns most candidates away before the next is asked:
//
//   grams     for four bytes at an even offset of the text: where a needle could start, and how long its prefix is
//   sieve     a bit for the first 3, 4, 5 or 8 bytes of a needle
//   prefixes  for those bytes: the needle's length and its last byte
//   wholes    for the 64-bit hash of a needle: its label
//
// No needle is ever missed. Two texts with the same 64-bit hash would be taken for each other, which masks too much.

const MOST_BITS = 23;
export const PREFIX_BYTES = 8;
export const WHOLE_BYTES = 12;
/** Needles wait for their turn in batches. See `add-needles.ts`. */
export const BATCH = 64;
export const WAITING_BYTES = 32;

@unmanaged
export class Needles {
  grams: usize = 0;
  /** Turns a hash into the number of a byte of its table. */
  gramShift: u32 = 0;
  sieve: usize = 0;
  sieveShift: u32 = 0;
  prefixes: usize = 0;
  wholes: usize = 0;
  /** Of `prefixes` and of `wholes`, which are probed linearly and never fill up. */
  slots: u32 = 0;
  waiting: usize = 0;
  waitingCount: i32 = 0;
}

/** `most` is the most needles that will be added, of which about `short` have fewer than five bytes. */
export function createNeedles(most: i32, short: i32): usize {
  const needles = new Needles();
  // A needle marks two grams, and a short one 256. A table that is larger than it need be falls out of the cache.
  const gramBits = min(MOST_BITS, 32 - clz(2 * most + 256 * short + 1024) + 4);
  needles.grams = zeroed(1 << gramBits);
  needles.gramShift = 32 - gramBits;
  const sieveBits = min(MOST_BITS, 32 - clz(most + 1024) + 2);
  needles.sieve = zeroed(1 << sieveBits);
  needles.sieveShift = 32 - sieveBits;
  needles.slots = most + (most >> 4) + 4096;
  needles.prefixes = zeroed(needles.slots * PREFIX_BYTES);
  needles.wholes = zeroed(needles.slots * WHOLE_BYTES);
  needles.waiting = heap.alloc(BATCH * WAITING_BYTES);
  return changetype<usize>(needles);
}

export function freeNeedles(needles: Needles): void {
  heap.free(needles.grams);
  heap.free(needles.sieve);
  heap.free(needles.prefixes);
  heap.free(needles.wholes);
  heap.free(needles.waiting);
  heap.free(changetype<usize>(needles));
}

// A gram's eight marks, in the order of the starts that they stand for.
//   mark    0   1   2   3   4   5   6   7
//   offset -1  -1   0   0   0   0  +1  +1
//   prefix  5   8   3   4   5   8   3   4
export function markOffset(mark: u32): isize {
  return <isize>((mark + 2) >> 2) - 1;
}

export function markPrefix(mark: u32): i32 {
  return (0x43854385 >> (mark * 4)) & 15;
}

export function gramSlot(gram: u32, shift: u32): u32 {
  return (gram * 0x9e3779b1) >> shift;
}

export function firstSlot(needles: Needles, key: u32): u32 {
  return <u32>((<u64>key * needles.slots) >> 32);
}

export function nextSlot(needles: Needles, slot: u32): u32 {
  return slot + 1 == needles.slots ? 0 : slot + 1;
}

/** The entry with this hash, or else the empty one where it belongs. */
export function wholeEntry(needles: Needles, hash: u64): usize {
  let slot = firstSlot(needles, <u32>(hash >> 32));
  for (let found: u64; (found = load<u64>(needles.wholes + slot * WHOLE_BYTES)) != 0 && found != hash;)
    slot = nextSlot(needles, slot);
  return needles.wholes + slot * WHOLE_BYTES;
}

export function prefixKey(start: usize, prefix: i32): u32 {
  return <u32>(mix(prefix, firstBytes(start, prefix)) >> 32);
}

/** Never zero, which marks an empty entry. */
export function hashOf(start: usize, length: i32): u64 {
  let hash = mix(0, length);
  for (let at = 0; at < length; at += 8) hash = mix(hash, firstBytes(start + at, min(8, length - at)));
  return hash | 1;
}

function firstBytes(at: usize, count: i32): u64 {
  return load<u64>(at) & (u64.MAX_VALUE >> (64 - 8 * count));
}

function mix(hash: u64, word: u64): u64 {
  const spread: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
  const product = (hash * spread + word) * spread;
  return (product ^ (product >> 32)) * spread;
}

function zeroed(bytes: usize): usize {
  const at = heap.alloc(bytes);
  memory.fill(at, 0, bytes);
  return at;
}
