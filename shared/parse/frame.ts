import type { Block } from './block';
import { emptyHead, readBody, readHeader, RECORD_ANYWHERE } from './header';
import { readEscapedJsonRecord, readJsonRecord } from './json-record';
import { MOST_CHARS_COMPARED } from './line-bytes';
import { LineReader } from './lines';
import { prefixOfOutput } from './output-prefix';
import { PlainHeaders } from './plain-headers';
import type { RecordTable } from './record';
import { RecordColumns } from './table';
import { zoneThatFits } from './time';
import { isIndentedUiText, mayBeIndentedUiText, opensUiText } from './ui-text';
import { unwrap, withoutLikePrefix, type Unwrapped } from './wrappers';

/** A record that starts further into its line than this is taken for quoted text. */
export const LONGEST_PREFIX = 1000;

const SPACE = 32;
const DELETE = 127;

/** An instance key can look like a record. */
const INSIDE_KEY = /\[\\?"[^\]]*$/;

export function frameRecords(block: Block): RecordTable {
  return new Framer(block).frame(
    block.text.length <= MOST_CHARS_COMPARED ? new PlainHeaders(block.text) : null,
  );
}

/** The same records, with no fast path. */
export function frameLineByLine(block: Block): RecordTable {
  return new Framer(block).frame(null);
}

class Framer {
  private readonly records: RecordColumns;
  private readonly line: LineReader;
  /** The latest record's first line. */
  private readonly head = emptyHead();
  /** The latest record was read in place, and `head` is an earlier one's. */
  private isHeadBehind = false;
  /** The latest record can take more lines. */
  private open = false;
  private continued = false;
  /** Whether the latest record's first line had wrappers or colours. Its further lines have the same. */
  private plain = false;
  private coloured = false;
  private inCell = false;
  /** What an unknown wrapper last put in front of a record or of Terraform's output. */
  private learnedPrefix = '';
  private previousText = '';

  constructor(block: Block) {
    this.records = new RecordColumns(block);
    this.line = new LineReader(block);
  }

  frame(headers: PlainHeaders | null): RecordTable {
    while (!this.line.atEnd) if (!headers || !this.readInPlace(headers)) this.readLine();
    return this.records;
  }

  /** Nearly all that an untouched log needs. It cuts no string out of the block. */
  private readInPlace(headers: PlainHeaders): boolean {
    const { line } = this;
    const { text } = this.records.block;
    const start = line.nextOffset;
    const end = line.intactEnd;
    if (end < 0) return false;
    if (text.charCodeAt(start) === SPACE) {
      if (!this.open || !this.plain || !surelyContinues(text, start, end)) return false;
      line.stepOver(end);
      this.records.extendLast(start, end);
      this.continued = true;
      return true;
    }
    if (!headers.read(start, end)) return false;
    line.stepOver(end);
    this.records.addPlain(headers, line.number, start);
    this.open = this.plain = this.isHeadBehind = true;
    this.continued = this.inCell = this.coloured = false;
    return true;
  }

  private readLine(): void {
    const { line, head, records } = this;
    line.advance();
    if (this.isHeadBehind && !this.continued) {
      head.level = records.level(records.count - 1);
      head.message = records.message(records.count - 1);
    }
    this.isHeadBehind = false;
    if (line.coloured) this.readWrapped();
    else if (this.open && this.plain && line.text.startsWith('  ') && !isIndentedUiText(line.text))
      this.continue(line.text, line.isVerbatim ? line.offset : undefined);
    else if (this.readRecord(line.text) && (head.level !== null || head.source !== '')) this.add(true);
    else this.readWrapped();
  }

  private readRecord(text: string): boolean {
    return readHeader(text, this.head) || readJsonRecord(text, this.head);
  }

  private readWrapped(): void {
    const inner = unwrap(this.line.text);
    const text = withoutLikePrefix(inner.text, this.learnedPrefix);
    const isUi = opensUiText(text);
    if (!isUi && this.readWrappedRecord(text, inner)) this.add(false);
    else if (!isUi && !inner.output && this.continues(text, inner)) return this.continue(text);
    else {
      Object.assign(this.head, emptyHead(), {
        message: isUi || inner.terragrunt ? text : this.withoutNewPrefix(inner.text, text),
        time: inner.time,
        zoneMinutes: inner.zoneMinutes,
      });
      this.previousText = inner.text;
      this.add(false);
    }
    if (inner.terragrunt) this.records.prefixLast(inner.terragrunt);
  }

  /** A sentence can quote a line of output too, so a prefix counts only if a neighbouring line has it as well. */
  private withoutNewPrefix(whole: string, text: string): string {
    const prefix = prefixOfOutput(whole);
    const hasIt = (neighbour: string): boolean => withoutLikePrefix(neighbour, prefix) !== neighbour;
    if (!prefix || !(hasIt(this.previousText) || hasIt(unwrap(this.line.peek()).text))) return text;
    this.learnedPrefix = prefix;
    return whole.slice(prefix.length);
  }

  private readWrappedRecord(text: string, wrapper: Unwrapped): boolean {
    const { head } = this;
    if (wrapper.recordLevel) {
      Object.assign(head, emptyHead(), { kind: 'log', level: wrapper.recordLevel });
      readBody(text, 0, head);
    } else if (!this.findRecord(text)) return false;

    if (head.time === null) Object.assign(head, { time: wrapper.time, zoneMinutes: wrapper.zoneMinutes });
    else head.zoneMinutes ??= zoneThatFits(head.time, wrapper);
    return true;
  }

  private findRecord(text: string): boolean {
    const quotedByLastRecord = this.open && /^ {2}\|/.test(text);
    if (quotedByLastRecord) return false;
    const found = this.readRecord(text);
    if (found && (this.head.level !== null || this.head.source !== '')) return true;
    const start = text.slice(0, LONGEST_PREFIX).search(RECORD_ANYWHERE);
    if (start > 0 && !INSIDE_KEY.test(text.slice(0, start)) && this.readRecord(text.slice(start))) {
      this.learnedPrefix = text.slice(0, start);
      return true;
    }
    return found || readEscapedJsonRecord(text, this.head);
  }

  private continues(text: string, { terragrunt }: Unwrapped): boolean {
    const { line, head, records } = this;
    if (terragrunt && terragrunt.unit !== records.terragrunt(records.count - 1)?.unit) return false;
    if (!this.open || line.inCell !== this.inCell || (line.coloured && !this.coloured)) return false;
    return text !== '' || this.continued || head.level === 'error' || /: ?$/.test(head.message.slice(-2));
  }

  private continue(text: string, offset?: number): void {
    if (offset === undefined) this.records.continueLast(text);
    else this.records.extendLast(offset, offset + text.length);
    this.continued = true;
  }

  private add(plain: boolean): void {
    const { line, head } = this;
    this.records.add(head, line.number, line.offset);
    this.open = head.kind === 'log' && head.json === null;
    this.continued = false;
    this.plain = plain;
    this.inCell = line.inCell;
    // A reset code in front of a record is the tail of the UI line above it.
    this.coloured = !plain && line.text.lastIndexOf('\x1b') > 16;
  }
}

/** An indented line that has nothing to be trimmed off, and is not the UI's. */
function surelyContinues(text: string, start: number, end: number): boolean {
  const last = text.charCodeAt(end - 1);
  return (
    last > SPACE &&
    last < DELETE &&
    text.charCodeAt(start + 1) === SPACE &&
    !mayBeIndentedUiText(text, start, end)
  );
}
