import type { Block } from './block';
import { STAMP_AND_LEVEL } from './header';
import { cellText } from './wrappers';
import { textLostAtWrap } from './wrapping';

const ESCAPE = '\x1b';
/** Web pages and chat programs turn spaces into these. */
const HARD_SPACE = '\u00a0';
const UI_LINE_START = `${ESCAPE}[0m${ESCAPE}[1m`;

/** Steps through a block's lines as they were written, mending those that were wrapped or torn since. */
export class LineReader {
  text = '';
  offset = 0;
  number = 0;
  /** The line was copied from a web page's table. */
  inCell = false;
  nextOffset = 0;
  private nextNumber: number;
  /** Each is looked for again only once it has been passed. */
  private nextEscape = -1;
  private nextHardSpace = -1;
  private readonly hasEscapes: boolean;
  private readonly hasHardSpaces: boolean;

  constructor(private readonly block: Block) {
    this.nextNumber = block.firstLine;
    this.hasEscapes = block.text.includes(ESCAPE);
    this.hasHardSpaces = block.text.includes(HARD_SPACE);
  }

  get coloured(): boolean {
    return this.hasEscapes && this.text.includes(ESCAPE);
  }

  /** The text of a line that starts with a space is what the block has at its offset. */
  get isVerbatim(): boolean {
    return this.block.wrapWidth === null && !this.hasHardSpaces && !this.inCell;
  }

  get atEnd(): boolean {
    return this.nextOffset >= this.block.text.length;
  }

  /** Where the next line ends, or -1 if it may need mending. */
  get intactEnd(): number {
    if (this.block.wrapWidth !== null) return -1;
    if (this.hasEscapes && this.nextEscape < this.nextOffset) this.nextEscape = this.find(ESCAPE);
    if (this.hasHardSpaces && this.nextHardSpace < this.nextOffset)
      this.nextHardSpace = this.find(HARD_SPACE);
    const end = this.find('\n');
    const isMarked =
      (this.hasEscapes && this.nextEscape < end) || (this.hasHardSpaces && this.nextHardSpace < end);
    return isMarked ? -1 : end;
  }

  /** Like `advance`, for an intact line that has been read where it stands. It leaves `text` behind. */
  stepOver(end: number): void {
    this.offset = this.nextOffset;
    this.number = this.nextNumber++;
    this.nextOffset = end + 1;
    this.inCell = false;
  }

  advance(): boolean {
    if (this.atEnd) return false;
    this.offset = this.nextOffset;
    this.number = this.nextNumber;
    const line = this.peek();
    this.consume(line);
    // A table's last row lacks the empty cell at its end.
    const cell = line[0] === '|' ? (cellText(line) ?? (this.inCell ? cellText(`${line} |`) : null)) : null;
    this.inCell = cell !== null;
    this.text = cell ?? line;
    if (this.block.wrapWidth !== null) this.joinWrapped(this.block.wrapWidth);
    if (this.hasEscapes) this.mendTear();
    if (this.hasHardSpaces) this.text = this.text.replaceAll(HARD_SPACE, ' ');
    this.text = this.text.trimEnd();
    return true;
  }

  /** The next line as it is saved. */
  peek(): string {
    return this.block.text.slice(this.nextOffset, this.find('\n'));
  }

  private find(character: string): number {
    const { text } = this.block;
    const at = text.indexOf(character, this.nextOffset);
    return at < 0 ? text.length : at;
  }

  private consume(line: string): void {
    this.nextOffset += line.length + 1;
    this.nextNumber++;
  }

  private joinWrapped(width: number): void {
    for (let piece = this.text; ;) {
      const line = this.peek();
      const next = cellText(line) ?? line;
      const lost = textLostAtWrap(piece, next, width, this.inCell);
      if (lost === null) return;
      this.consume(line);
      this.text += lost + next;
      piece = next;
    }
  }

  /** Up to 0.13, a UI line can land inside a log line, whose rest then follows on a line of its own. */
  private mendTear(): void {
    const tear = this.text.indexOf(ESCAPE);
    if (tear <= 0 || !this.text.startsWith(UI_LINE_START, tear)) return;
    const rest = this.peek();
    const mended = this.text.slice(0, tear) + rest;
    if (rest === '' || rest.includes(ESCAPE) || STAMP_AND_LEVEL.test(rest) || !STAMP_AND_LEVEL.test(mended))
      return;
    this.consume(rest);
    this.text = mended;
  }
}
