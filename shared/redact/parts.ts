import { countLineBreaks, lineEnd } from './chars';
import { MAX_DOCUMENT } from './detect/tree-reader';
import { REACH, type SurroundedBlock } from './surroundings';

const PART_CHARS = 2 * 1024 * 1024;

/**
 * A huge record, such as the dump of a large graph, in parts, since each decoding of a text is a copy of it. No part
 * ends where a document may be open, and each has the widest surroundings, for a value of many lines.
 */
export function* inParts(surrounded: SurroundedBlock): Generator<SurroundedBlock> {
  const { text } = surrounded.block;
  let { firstLine } = surrounded.block;
  let start = 0;
  for (let end = 0; text.length - end > 2 * PART_CHARS;) {
    end = lineEnd(text, end + PART_CHARS) + 1;
    if (end >= text.length || text.slice(Math.max(0, end - MAX_DOCUMENT), end).includes('{')) continue;
    const part = partBetween(surrounded, start, end, firstLine);
    yield part;
    firstLine += part.block.lineCount;
    start = end;
  }
  yield start === 0 ? surrounded : partBetween(surrounded, start, text.length, firstLine);
}

function partBetween(
  { before, block, after }: SurroundedBlock,
  start: number,
  end: number,
  firstLine: number,
): SurroundedBlock {
  const text = block.text.slice(start, end);
  return {
    before: start === 0 ? before : block.text.slice(start - REACH.most, start),
    block: { ...block, text, firstLine, lineCount: countLineBreaks(text) },
    after: (block.text.slice(end, end + REACH.most) + after).slice(0, REACH.most),
  };
}
