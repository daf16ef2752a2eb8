import { bisectLeft } from 'd3-array';
import { oneByte } from '../base/one-byte';
import type { Block } from '../parse/block';
import { countLineBreaks, lineEnd, lineStarts } from './chars';
import { MAX_INTERLEAVED_LINES, MIN_CUT_LINE } from './decode/line-joins';

/** At least enough for the longest private key. At most enough for a few lines that were cut at 64 KiB. */
export const REACH = { least: 4096, most: 256 * 1024 };
/** Reading this many lines around a range gives its blocks their surroundings. */
export const SURROUNDING_LINES = 100;

/**
 * A block with the lines just before and after it, for a value that is split between two blocks. All that is found in
 * a block follows from these three texts, so blocks can be read in any order and on any thread.
 */
export interface SurroundedBlock {
  before: string;
  block: Block;
  after: string;
}

interface End {
  text: string;
  hasCutLine: boolean;
  /** More text before this one could have made it longer. */
  reachesStart: boolean;
}

/** Holds each block back until enough of what follows it has arrived. Nothing reaches into another source. */
export async function* withSurroundings(blocks: AsyncIterable<Block>): AsyncGenerator<SurroundedBlock> {
  let waiting: (SurroundedBlock & { linesWanted: number })[] = [];
  let tail = '';
  let source: number | undefined;
  for await (const block of blocks) {
    if ((block.source ?? 0) !== source) {
      yield* waiting;
      [waiting, tail, source] = [[], '', block.source ?? 0];
    }
    for (const earlier of waiting) {
      let end = 0;
      for (; end < block.text.length && wantsMore(earlier, end); earlier.linesWanted--)
        end = Math.min(lineEnd(block.text, end) + 1, end + REACH.most);
      earlier.after = oneByte(earlier.after + block.text.slice(0, end));
    }
    while (waiting[0] && !wantsMore(waiting[0], 0)) yield* waiting.splice(0, 1);
    const before = tail;
    const end = endOfBoth(tail, block.text);
    tail = oneByte(end.text);
    waiting.push({ before, block, after: '', linesWanted: end.hasCutLine ? MAX_INTERLEAVED_LINES : 0 });
  }
  yield* waiting;
}

/** The lines between two offsets of a block as a block of their own, for masking no more than is shown. */
export function partOf(
  { before, block, after }: SurroundedBlock,
  start: number,
  end: number,
  firstLine: number,
): SurroundedBlock {
  const { source, wrapWidth } = block;
  const text = block.text.slice(start, end);
  const head = endOfBoth(before, block.text.slice(0, start)).text;
  const later = block.text.length - end < REACH.most ? block.text.slice(end) + after : block.text.slice(end);
  const reach = endOfBoth(head, text).hasCutLine ? REACH.most : lineEnd(later, REACH.least) + 1;
  return {
    before: head,
    block: { source, firstLine, lineCount: countLineBreaks(text), text, wrapWidth },
    after: later.slice(0, Math.min(reach, REACH.most)),
  };
}

function wantsMore({ after, linesWanted }: { after: string; linesWanted: number }, added: number): boolean {
  return after.length + added < (linesWanted > 0 ? REACH.most : REACH.least);
}

/** Joining the two copies both, so it is done only where the later one is too short. */
function endOfBoth(earlier: string, later: string): End {
  const end = endOf(later);
  return end.reachesStart && later.length < REACH.most ? endOf(earlier + later) : end;
}

/** The last lines of a text, back to any long one whose other half may still follow. */
function endOf(whole: string): End {
  const text = whole.slice(-(REACH.most + MIN_CUT_LINE + 1));
  // V8 searches forwards many times faster than backwards.
  const starts = lineStarts(text);
  const lineBefore = (at: number): number => starts[bisectLeft(starts, at) - 1] ?? 0;
  let from = lineBefore(text.length - REACH.least);
  let hasCutLine = false;
  let end = text.length;
  for (let lines = 0; lines < MAX_INTERLEAVED_LINES && end > 0; lines++) {
    const start = lineBefore(end);
    if (end - start > MIN_CUT_LINE) [from, hasCutLine] = [Math.min(from, start), true];
    end = start;
  }
  if (text.length - from > REACH.most) {
    const limit = text.length - REACH.most;
    const nextLine = lineEnd(text, limit) + 1;
    from = nextLine < text.length - REACH.least ? nextLine : limit;
  }
  return { text: text.slice(from), hasCutLine, reachesStart: from === 0 || end === 0 };
}
