import { lastLineOf } from '../../../shared/parse/block';
import { touches } from '../../../shared/query/line-ranges';
import type { Plan } from '../../../shared/query/plan';
import type { Query } from '../../../shared/query/query';
import { surePieces } from '../../../shared/query/sketch';
import { textsInEveryMatch } from '../../../shared/query/skip';
import type { BlockHits } from '../../common/hits';
import { blockOf, withUtf8 } from '../cases/read-block';
import type { PackedBlock } from '../profile/vault';
import { hitFinder } from './block-hits';
import { packedHits } from './packed-hits';
import { wordSearchIn, type LinesWith } from './word-lines';

export type StoredHitFinder = (block: PackedBlock) => Promise<BlockHits | null>;

/** Gives what `hitFinder` does, but decodes a block only where its bytes cannot tell. */
export function storedHitFinder(query: Query, plan: Plan): StoredHitFinder {
  const findInText = hitFinder(query, plan);
  const mayMatch = byteSieve(plan);
  const words = wordsOnOneLine(plan);
  const isLoneWord = plan.kind === 'text' && words[0] === plan.text;
  return (block) =>
    withUtf8(block, (utf8) => {
      const linesWith = wordSearchIn(utf8);
      // As in `isInterrupted`, only the messages show such a text whole.
      if (block.wrapWidth === null && linesWith(['\x1b'], 1).length === 0) {
        if (isLoneWord) return packedHits(block, linesWith(words));
        if (!mayMatch(block, linesWith)) return null;
      }
      return findInText(blockOf(block, utf8));
    });
}

/** False only if no record of the block can match. */
function byteSieve(plan: Plan): (block: PackedBlock, linesWith: LinesWith) => boolean {
  switch (plan.kind) {
    case 'and': {
      const parts = plan.parts.map(byteSieve);
      return (block, linesWith) => parts.every((mayMatch) => mayMatch(block, linesWith));
    }
    case 'or': {
      const parts = plan.parts.map(byteSieve);
      return (block, linesWith) => parts.some((mayMatch) => mayMatch(block, linesWith));
    }
    case 'lines':
      return (block) => touches(plan.ranges, block.firstLine, lastLineOf(block));
    default: {
      const words = wordsOnOneLine(plan);
      return (_block, linesWith) => linesWith(words, 1).length > 0;
    }
  }
}

/** What some line of each matching record holds. */
function wordsOnOneLine(term: Plan): string[] {
  const texts = textsInEveryMatch(term);
  return texts.some((text) => text.includes('\n')) ? [] : texts.flatMap(surePieces).filter(Boolean);
}
