import { doubled } from '../../base/doubled';
import { lastAtOrBefore } from '../../base/sorted';

/** Offsets in a text; `end` is excluded. */
export interface Range {
  start: number;
  end: number;
}

/** Stands between the unrelated stretches of a view. Nothing is read across its NUL. */
export const BREAK = '\n\0\n';

const BATCH = 4096;
const NO_OFFSETS = new Int32Array(0);

/** Stretches of a text with one encoding undone, and the way back to where they were. */
export class DecodedText {
  private readonly batches: string[] = [];
  private batch: string[] = [];
  /** For each part: its start in the view, and its start and end in the source. A huge line has millions. */
  private offsets: Int32Array = NO_OFFSETS;
  private count = 0;
  private length = 0;

  constructor(readonly source: string) {}

  get isEmpty(): boolean {
    return this.length === 0;
  }

  copy(start: number, end: number): void {
    if (end > start) this.put(this.source.slice(start, end), start, end);
  }

  /** Any part of a text that differs in length from its source stands for the whole of that source. */
  put(text: string, start: number, end: number): void {
    if (this.batch.push(text) === BATCH) {
      this.batches.push(this.batch.join(''));
      this.batch = [];
    }
    const at = this.count++ * 3;
    if (at === this.offsets.length) this.offsets = at === 0 ? new Int32Array(12) : doubled(this.offsets);
    this.offsets[at] = this.length;
    this.offsets[at + 1] = start;
    this.offsets[at + 2] = end;
    this.length += text.length;
  }

  endStretch(): void {
    const end = this.offsets[this.count * 3 - 1] ?? 0;
    this.put(BREAK, end, end);
  }

  text(): string {
    return this.batches.concat(this.batch).join('');
  }

  /** Several ranges where the view left something out between them, such as a line break and its prefix. */
  toSource({ start, end }: Range): Range[] {
    const ranges: Range[] = [];
    const startOf = (part: number): number =>
      part < this.count ? (this.offsets[part * 3] ?? 0) : this.length;
    for (
      let part = lastAtOrBefore(this.count, start, startOf);
      part < this.count && startOf(part) < end;
      part++
    ) {
      const from = startOf(part);
      const to = startOf(part + 1);
      const range = { start: this.offsets[part * 3 + 1] ?? 0, end: this.offsets[part * 3 + 2] ?? 0 };
      if (range.end - range.start === to - from) {
        range.start += Math.max(0, start - from);
        range.end -= Math.max(0, to - end);
      }
      const last = ranges.at(-1);
      if (last?.end === range.start) last.end = range.end;
      else if (range.end > range.start) ranges.push(range);
    }
    return ranges;
  }
}
