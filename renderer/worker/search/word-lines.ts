import { instantiate } from '../../../shared/base/instantiate';
import compiled from './assembly/index.ts?assembly';

/** What `assembly/index.ts` exports. */
interface Passes {
  memory: WebAssembly.Memory;
  findWord(word: number, length: number, from: number, end: number): number;
  countLineFeeds(from: number, end: number): number;
}

/** The lines, counted from 0, that hold all of some words in any case. A word is ASCII, and lies within a line. */
export type LinesWith = (words: string[], atMost?: number) => number[];

const PAGE_BYTES = 64 * 1024;
const VECTOR_BYTES = 16;
const LINE_FEED = 10;

const encoder = new TextEncoder();
const passes = instantiate(compiled) as Passes;

/** Searches a text as bytes, in a fraction of the time that decoding it takes. It holds one text at a time. */
export function wordSearchIn(utf8: Uint8Array): LinesWith {
  memoryOf(utf8.length).set(utf8);
  const end = utf8.length;
  return (words, atMost = Infinity) => {
    const lines: number[] = [];
    let [line, counted] = [0, 0];
    for (const start of startsOfLinesWith(words, end)) {
      line += passes.countLineFeeds(counted, start);
      counted = start;
      if (lines.push(line) >= atMost) break;
    }
    return lines;
  };
}

/** Each word is sought from the line on which the last was found, so the rarest sets the pace. */
function* startsOfLinesWith(words: string[], end: number): Generator<number> {
  const bytes = memoryOf(end + words.join('').length + 1);
  let free = end;
  const finderOf = (word: string): ((from: number) => number) => {
    const address = free;
    free += encoder.encodeInto(word.toLowerCase(), bytes.subarray(address)).written;
    return (from) => passes.findWord(address, word.length, from, end);
  };
  const [findLineEnd, finders] = [finderOf('\n'), words.map(finderOf)];
  for (let start = 0; start < end;) {
    const tried = start;
    for (const find of finders) {
      const found = find(start);
      if (found === end) return;
      start = bytes.lastIndexOf(LINE_FEED, found) + 1;
    }
    if (start > tried && finders.length > 1) continue;
    yield start;
    start = findLineEnd(start) + 1;
  }
}

/** The module keeps nothing of its own there. */
function memoryOf(bytes: number): Uint8Array {
  const { memory } = passes;
  const lacking = bytes + VECTOR_BYTES - memory.buffer.byteLength;
  if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
  return new Uint8Array(memory.buffer);
}
