import type { RecordIndex, RecordTable } from '../parse/record';
import { Printout } from './printout';

/** A printout whose source has been silent for this many lines is over. */
const SILENT_LINES = 200;
/** The blocks that an open printout lies in stay in memory, so both its text and its reach are limited. */
const LONGEST_TEXT = 16 * 1024 * 1024;
const MOST_LINES_SPANNED = 200_000;

/** The plugin SDK closes each of its dumps with this row. */
const CLOSING_ROW = '-'.repeat(53);
const GO_CRASH = /^(?:panic|fatal error): /;
const TITLE_AND_FIELD = /^\w[^\s:]*(?:: \w+)? [^:\n]{1,120}:\s+[@\w][\w.@-]*=/;
const LOGGER_FIELDS = ['@caller', 'timestamp', 'tf_req_id', 'tf_rpc'];
/** Stands for the source of lines that are no record. */
const TEXT = '(text)';

interface Open {
  source: string;
  printout: Printout;
  lastLine: number;
}

/** Puts the lines of each source back together, although other sources' lines land between them. */
export class PrintoutReader {
  /** Oldest first, and one for each source. There are few, and they come and go too quickly for a Map. */
  private readonly open: Open[] = [];
  /** By source, the first line of its last printout, if that was broken off. */
  private readonly brokenOff = new Map<string, number>();
  private blockEnding: { source: string; firstLine: number; lastLine: number } | null = null;
  private file = 0;
  private nextSweepLine = 0;

  /** `emit` hears of each printout once it is whole, and so not always in the order of the log. */
  constructor(private readonly emit: (printout: Printout) => void) {}

  /** The first line of the oldest printout that is not yet whole. */
  get firstOpenLine(): number | null {
    return this.open[0]?.printout.firstLine ?? null;
  }

  read(records: RecordTable, index: RecordIndex, timeMs: number | null = null): void {
    const line = records.firstLine(index);
    if ((records.block.source ?? 0) !== this.file) this.flush();
    this.file = records.block.source ?? 0;
    if (line >= this.nextSweepLine) this.sweep(line);
    if (records.kind(index) === 'text') return this.readText(records, index, timeMs);
    this.finish(TEXT);
    const printout = this.readRecord(records, index, timeMs);
    if (index === records.count - 1)
      this.blockEnding = {
        source: printout.source,
        firstLine: printout.firstLine,
        lastLine: records.lastLine(index),
      };
  }

  /** Ends the printouts of the sources that have fallen silent by this line. */
  sweep(line: number): void {
    this.nextSweepLine = line + SILENT_LINES;
    for (const { source, printout, lastLine } of [...this.open])
      if (line - lastLine > SILENT_LINES || line - printout.firstLine > MOST_LINES_SPANNED)
        this.breakOff(source);
  }

  /** At the end of a log. */
  flush(): void {
    for (const { source } of [...this.open]) this.close(source);
    this.brokenOff.clear();
    this.blockEnding = null;
  }

  private readRecord(records: RecordTable, index: RecordIndex, timeMs: number | null): Printout {
    const source = records.source(index);
    if (source !== '' && (!records.isBare(index) || GO_CRASH.test(records.message(index))))
      this.finish(source);
    if (source !== '' && !isStructured(records, index)) return this.carryOn(source, records, index, timeMs);
    const printout = new Printout(source, records, index, timeMs);
    this.emit(printout);
    return printout;
  }

  /** Text that starts a block is the rest of a record that passed the size limit, or was followed as it grew. */
  private readText(records: RecordTable, index: RecordIndex, timeMs: number | null): void {
    if (index === 0 && this.blockEnding?.lastLine === records.firstLine(index) - 1) {
      this.close(this.blockEnding.source);
      this.brokenOff.set(TEXT, this.blockEnding.firstLine);
    }
    this.carryOn(TEXT, records, index, timeMs);
  }

  private carryOn(source: string, records: RecordTable, index: RecordIndex, timeMs: number | null): Printout {
    let open = this.openOf(source);
    if (open) open.printout.add(records, index, timeMs);
    else {
      open = { source, printout: new Printout(records.source(index), records, index, timeMs), lastLine: 0 };
      open.printout.resumes = this.brokenOff.get(source) ?? null;
      this.brokenOff.delete(source);
      this.open.push(open);
    }
    open.lastLine = records.lastLine(index);
    const { printout } = open;
    if (printout.text.length > LONGEST_TEXT) this.breakOff(source);
    else if (records.message(index) === CLOSING_ROW && printout.text.includes('---[ RE')) this.close(source);
    return printout;
  }

  private breakOff(source: string): void {
    const open = this.openOf(source);
    if (open) this.brokenOff.set(source, open.printout.firstLine);
    this.close(source);
  }

  /** The source has gone on to something else. */
  private finish(source: string): void {
    if (this.brokenOff.size > 0) this.brokenOff.delete(source);
    this.close(source);
  }

  private close(source: string): void {
    const open = this.openOf(source);
    if (!open) return;
    if (open === this.open.at(-1)) this.open.pop();
    else this.open.splice(this.open.indexOf(open), 1);
    this.emit(open.printout);
  }

  private openOf(source: string): Open | undefined {
    for (const open of this.open) if (open.source === source) return open;
    return undefined;
  }
}

/** A structured logger writes a whole message in one record, however many lines it has. */
function isStructured(records: RecordTable, index: RecordIndex): boolean {
  // Most lines of a dump are text with no field at all.
  if (!records.isJson(index) && !records.message(index).includes('=')) return false;
  for (const key of LOGGER_FIELDS) if (records.hasField(index, key)) return true;
  return records.isBare(index) && TITLE_AND_FIELD.test(records.message(index));
}
