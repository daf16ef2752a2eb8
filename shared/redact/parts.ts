import { countLineBreaks, lineEnd } from './chars';
import { MAX_DOCUMENT } from './detect/tree-reader';
import { REACH, type SurroundedBlock } from './surroundings';

const PART_CHARS = 2 * 1024 * 1024;

/** The first place from `from` on where a part may end, or else the text's length. */
type PartEnd = (text: string, from: number) => number;

/** After a line where no document may be open. */
export function betweenDocuments(text: string, from: number): number {
  let end = lineEnd(text, from) + 1;
  while (end < text.length && text.slice(Math.max(0, end - MAX_DOCUMENT), end).includes('{'))
    end = lineEnd(text, end + PART_CHARS) + 1;
  return end;
}

/** Also inside a line, before a string of a document: no escape or encoded run goes on there. */
export function betweenStrings(text: string, from: number): number {
  const comma = text.slice(from, from + PART_CHARS).indexOf(',"');
  return comma >= 0 ? from + comma + 1 : betweenDocuments(text, from);
}

/**
 * A huge record, such as the dump of a large graph, in parts, since each decoding of a text is a copy of it. Each part
 * has the widest surroundings, for a value that it ends in.
 */
export function* inParts(surrounded: SurroundedBlock, partEnd: PartEnd): Generator<SurroundedBlock> {
  const { text } = surrounded.block;
  let { firstLine } = surrounded.block;
  let start = 0;
  while (text.length - start > 2 * PART_CHARS) {
    const end = partEnd(text, start + PART_CHARS);
    if (end >= text.length) break;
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
