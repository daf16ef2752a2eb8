import { lastLineOf, overlaps, type LineRange } from '../../shared/parse/block';
import { touches } from '../../shared/query/line-ranges';
import type { BlockOutline } from '../../shared/query/skip';

export interface SearchJob {
  index: number;
  block: BlockOutline;
  /** The runs that have lines in the block. */
  runs: number[];
}

/** Blocks where hits are likely come first; then the rest from `startLine` to the end, and round. */
export function searchOrder(
  blocks: BlockOutline[],
  runs: LineRange[],
  likely: LineRange[],
  startLine: number,
): SearchJob[] {
  const turnOf = ({ block }: SearchJob): number => {
    if (touches(likely, block.firstLine, lastLineOf(block))) return 0;
    return lastLineOf(block) >= startLine ? 1 : 2;
  };
  let firstRun = 0;
  const jobs = blocks.map((block, index) => {
    while ((runs[firstRun]?.last ?? Infinity) < block.firstLine) firstRun++;
    const inBlock: number[] = [];
    for (let at = firstRun, run; (run = runs[at]) && overlaps(block, run); at++) inBlock.push(at);
    return { index, block, runs: inBlock };
  });
  return jobs.sort((a, b) => turnOf(a) - turnOf(b));
}
