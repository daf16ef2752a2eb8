import type { ResumePoint } from '../../shared/ipc/requests';
import { lastLineOf, type Block } from '../../shared/parse/block';

const FULL_CHARS = 512 * 1024;

/** Joins the few lines that each look at a followed file brings onto the case's last block, until it is full. */
export class GrowingTail {
  private index: number;
  private tail: Block | null = null;

  constructor(private readonly stored: Pick<ResumePoint, 'lines' | 'lastBlock'>) {
    this.index = stored.lastBlock.index;
  }

  /** Whether the file has been read as far as the case reaches. Until then nothing stored is replaced. */
  get caughtUp(): boolean {
    return this.tail !== null && lastLineOf(this.tail) >= this.stored.lines;
  }

  /** Takes every block of the file, from its first. Gives the one to store, if any. */
  add(block: Block): { index: number; block: Block } | null {
    const { firstLine } = this.stored.lastBlock;
    if (lastLineOf(block) < firstLine) return null;
    if (!this.tail) {
      this.tail = linesFrom(block, firstLine);
    } else if (this.caughtUp && this.tail.text.length >= FULL_CHARS) {
      this.tail = block;
      this.index++;
    } else {
      const { text, lineCount } = this.tail;
      this.tail = { ...this.tail, text: text + block.text, lineCount: lineCount + block.lineCount };
    }
    return this.caughtUp ? { index: this.index, block: this.tail } : null;
  }
}

function linesFrom(block: Block, firstLine: number): Block {
  let start = 0;
  for (let line = block.firstLine; line < firstLine; line++) start = block.text.indexOf('\n', start) + 1;
  return { ...block, firstLine, lineCount: lastLineOf(block) - firstLine + 1, text: block.text.slice(start) };
}
