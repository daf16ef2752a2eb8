import { lastAtOrBefore } from '../base/sorted';
import type { LineRange } from '../parse/block';
import { Literal } from '../parse/literal';
import type { RecordIndex, RecordTable } from '../parse/record';

/** Characters of a printout's text, without the one at `end`. */
export interface TextRange {
  start: number;
  end: number;
}

/** One of a printout's records, and where its message lies in the printout's text. */
export interface Piece extends TextRange {
  records: RecordTable;
  index: RecordIndex;
  /** The time that the reader was given with the record. */
  timeMs: number | null;
}

/** go-plugin cuts a provider's line at 64 KiB. Counted in characters, such a line may fall short of that. */
export const CUT_LINE = 60_000;

/** hclog puts a record's fields after its last line, and the plugin's own time last of all. */
const TRAILING_FIELDS = /:?\s(?:[@\w.]+=(?:"[^"\n]*"|[^\s"]*) )*timestamp=\S+$/;
const LAST_FIELD = new Literal('timestamp=');
const LONGEST_TRAILING_FIELDS = 2000;

/**
 * What a program printed with one call of its logger. That is one record, or one record for each line where the
 * plugin's host put a prefix in front of every line.
 */
export class Printout {
  readonly pieces: [Piece, ...Piece[]];
  private last: Piece;
  private knownFields: Map<string, string> | null = null;
  /** The messages of its records, with line breaks between them. */
  text: string;
  /** The first line of the printout that this one is the rest of, if a limit or a silence broke that off. */
  resumes: number | null = null;

  constructor(
    /** The plugin that printed it; empty for core and for text that is no record. */
    readonly source: string,
    records: RecordTable,
    index: RecordIndex,
    timeMs: number | null,
  ) {
    this.text = records.message(index);
    this.last = { records, index, timeMs, start: 0, end: this.text.length };
    this.pieces = [this.last];
  }

  add(records: RecordTable, index: RecordIndex, timeMs: number | null): void {
    const last = this.last;
    const glue = last.end - last.start >= CUT_LINE ? '' : '\n';
    const start = this.text.length + glue.length;
    this.text += glue + records.message(index);
    this.last = { records, index, timeMs, start, end: this.text.length };
    this.pieces.push(this.last);
  }

  get firstLine(): number {
    const { records, index } = this.pieces[0];
    return records.firstLine(index);
  }

  /** Where the text ends, leaving out the fields that the logger added to it. */
  get end(): number {
    const from = Math.max(0, this.text.length - LONGEST_TRAILING_FIELDS);
    const tail = this.text.slice(from);
    const fields = LAST_FIELD.isIn(tail) ? tail.search(TRAILING_FIELDS) : -1;
    return fields < 0 ? this.text.length : from + fields;
  }

  /** The first record as it stands in the log. */
  get raw(): string {
    const { records, index } = this.pieces[0];
    return records.block.text.slice(records.offset(index), records.offset(index + 1));
  }

  get isJson(): boolean {
    const { records, index } = this.pieces[0];
    return records.isJson(index);
  }

  field(key: string): string | null {
    const { records, index } = this.pieces[0];
    return records.field(index, key);
  }

  fields(): ReadonlyMap<string, string> {
    const { records, index } = this.pieces[0];
    return (this.knownFields ??= records.fields(index));
  }

  pieceAt(offset: number): Piece {
    const { pieces, last } = this;
    if (offset >= last.start) return last;
    return pieces[lastAtOrBefore(pieces.length, offset, (at) => pieces[at]?.start ?? 0)] ?? pieces[0];
  }

  /** The lines of the records that a range touches. */
  linesOf({ start, end }: TextRange): LineRange {
    const first = this.pieceAt(start);
    const last = this.pieceAt(end);
    return { first: first.records.firstLine(first.index), last: last.records.lastLine(last.index) };
  }
}
