import type { Block } from '../../../shared/parse/block';
import { highlightPatterns } from '../../../shared/query/highlight';
import { compilePlan, type BlockMatches } from '../../../shared/query/match';
import { textPattern } from '../../../shared/query/patterns';
import type { Plan } from '../../../shared/query/plan';
import type { Query } from '../../../shared/query/query';
import { isInterrupted, recordText } from '../../../shared/query/record-tests';
import type { BlockHits } from '../../common/hits';
import { packedHits } from './packed-hits';

type HitFinder = (block: Block) => BlockHits | null;

/** A matching record's hits are the lines on which something is highlighted, or else its first line. */
export function hitFinder(query: Query, plan: Plan): HitFinder {
  const match = compilePlan(plan);
  const patterns = highlightPatterns(query);
  // A lone word or phrase, the commonest search, needs no records, and framing them would double its time.
  const lone = plan.kind === 'text' ? textPattern(plan.text) : null;
  return (block) => {
    const offsets =
      lone && !isInterrupted(block) ? linesWith(lone, block.text) : linesOf(match(block), patterns);
    return packedHits(block, offsets);
  };
}

/** Counted from 0. */
function linesWith(pattern: RegExp, text: string): number[] {
  const lines: number[] = [];
  const endOfLine = (from: number): number => text.indexOf('\n', from) + 1 || text.length;
  let line = 0;
  let lineEnd = endOfLine(0);
  pattern.lastIndex = 0;
  for (let found; (found = pattern.exec(text));) {
    for (; lineEnd <= found.index; line++) lineEnd = endOfLine(lineEnd);
    lines.push(line);
    pattern.lastIndex = lineEnd;
  }
  return lines;
}

function linesOf(matches: BlockMatches | null, patterns: RegExp[]): number[] {
  if (!matches) return [];
  const { records, indices } = matches;
  const offsets: number[] = [];
  for (const index of indices) {
    const start = records.firstLine(index) - records.block.firstLine;
    const before = offsets.length;
    if (patterns.length > 0 && records.lastLine(index) > records.firstLine(index)) {
      for (const [step, line] of recordText(records, index).split('\n').entries()) {
        if (patterns.some((pattern) => line.search(pattern) >= 0)) offsets.push(start + step);
      }
    }
    if (offsets.length === before) offsets.push(start);
  }
  return offsets;
}
