import { lastAtOrBefore } from '../../sorted';

/** Offsets in a text; `end` is excluded. */
export interface Range {
  start: number;
  end: number;
}

/** Stands between the unrelated stretches of a view. Nothing is read across its NUL. */
const BREAK = '\n\0\n';

/** Stretches of a text with one encoding undone, and the way back to where they were. */
export class View {
  private readonly parts: string[] = [];
  private readonly starts: number[] = [];
  private readonly sourceStarts: number[] = [];
  private readonly sourceEnds: number[] = [];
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
    this.parts.push(text);
    this.starts.push(this.length);
    this.sourceStarts.push(start);
    this.sourceEnds.push(end);
    this.length += text.length;
  }

  endStretch(): void {
    const end = this.sourceEnds.at(-1) ?? 0;
    this.put(BREAK, end, end);
  }

  text(): string {
    return this.parts.join('');
  }

  /** Several ranges where the view left something out between them, such as a line break and its prefix. */
  toSource({ start, end }: Range): Range[] {
    const ranges: Range[] = [];
    const first = lastAtOrBefore(this.starts.length, start, (part) => this.starts[part] ?? 0);
    for (let part = first; (this.starts[part] ?? end) < end; part++) {
      const from = this.starts[part] ?? 0;
      const to = this.starts[part + 1] ?? this.length;
      const range = { start: this.sourceStarts[part] ?? 0, end: this.sourceEnds[part] ?? 0 };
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
