import { lastAtOrBefore } from '../base/sorted';
import { lastLineOf, type Block } from './block';
import { fieldOf, fieldsOf, hasField } from './fields';
import type { Head } from './header';
import { jsonText } from './json-record';
import { openingOf, type Opening } from './openings';
import type { PlainHeaders } from './plain-headers';
import type { Level, RecordIndex, RecordKind, RecordTable, WallClockMs } from './record';
import type { TerragruntPrefix } from './terragrunt-prefix';
import type { Stamp } from './time';

const ENVELOPE = ['@level', '@message', '@timestamp'];

/** The numbers that are kept for each record. */
const [LINE, OFFSET, TIME, ZONE, BARE, START, END, OPENING, NUMBERS] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Records as columns, filled one line at a time. */
export class RecordColumns implements RecordTable {
  count = 0;
  /** NaN stands for null. One array is much quicker to make than eight. */
  private readonly numbers: Float64Array;
  private readonly kinds: RecordKind[];
  private readonly levels: (Level | null)[];
  private readonly sources: string[];
  /** A message is this, and then the block's text from `START` to `END`, which most readers never need cut out. */
  private readonly messages: string[];
  private readonly objects: Record<string, unknown>[] = [];
  private readonly prefixes: TerragruntPrefix[] = [];

  constructor(readonly block: Block) {
    const most = block.lineCount;
    this.numbers = new Float64Array(most * NUMBERS);
    this.kinds = new Array<RecordKind>(most);
    this.levels = new Array<Level | null>(most);
    this.sources = new Array<string>(most);
    this.messages = new Array<string>(most);
  }

  add(head: Head, line: number, offset: number): void {
    const index = this.addRow(head, head, line, offset);
    this.kinds[index] = head.kind;
    this.messages[index] = head.message;
    if (head.json) this.objects[index] = head.json;
  }

  addPlain(header: PlainHeaders, line: number, offset: number): void {
    const index = this.addRow(header, header.stamp, line, offset);
    this.kinds[index] = 'log';
    this.messages[index] = '';
    this.setRange(index, header.start, header.end);
  }

  private addRow(head: Head | PlainHeaders, stamp: Stamp, line: number, offset: number): RecordIndex {
    const index = this.count++;
    const row = index * NUMBERS;
    this.numbers[row + LINE] = line - this.block.firstLine;
    this.numbers[row + OFFSET] = offset;
    this.numbers[row + TIME] = stamp.time ?? NaN;
    this.numbers[row + ZONE] = stamp.zoneMinutes ?? NaN;
    this.numbers[row + BARE] = head.bare ? 1 : 0;
    this.levels[index] = head.level;
    this.sources[index] = head.source;
    return index;
  }

  continueLast(text: string): void {
    this.messages[this.count - 1] = `${this.message(this.count - 1)}\n${text}`;
  }

  /** Adds a line as the block has it. A graph dump's many lines become one slice. */
  extendLast(start: number, end: number): void {
    const last = this.count - 1;
    if (this.number(last, END) !== start - 1) {
      this.cutOut(last);
      this.setRange(last, start - 1, end);
    } else this.numbers[last * NUMBERS + END] = end;
  }

  private cutOut(index: RecordIndex): void {
    const end = this.number(index, END);
    if (end === 0) return;
    this.messages[index] += this.block.text.slice(this.number(index, START), end);
    this.setRange(index, 0, 0);
  }

  private setRange(index: RecordIndex, start: number, end: number): void {
    this.numbers[index * NUMBERS + START] = start;
    this.numbers[index * NUMBERS + END] = end;
  }

  /** For the numbers that are small and whole, which V8 then need not box. */
  private number(index: RecordIndex, which: number): number {
    return (this.numbers[index * NUMBERS + which] ?? 0) | 0;
  }

  prefixLast(prefix: TerragruntPrefix): void {
    this.prefixes[this.count - 1] = prefix;
  }

  get hasTerragrunt(): boolean {
    return this.prefixes.length > 0;
  }

  terragrunt(index: RecordIndex): TerragruntPrefix | null {
    return this.prefixes[index] ?? null;
  }

  kind(index: RecordIndex): RecordKind {
    return this.kinds[index] ?? 'text';
  }

  firstLine(index: RecordIndex): number {
    return index < this.count ? this.block.firstLine + this.number(index, LINE) : lastLineOf(this.block) + 1;
  }

  lastLine(index: RecordIndex): number {
    return this.firstLine(index + 1) - 1;
  }

  offset(index: RecordIndex): number {
    return index < this.count ? this.number(index, OFFSET) : this.block.text.length;
  }

  level(index: RecordIndex): Level | null {
    return this.levels[index] ?? null;
  }

  time(index: RecordIndex): WallClockMs | null {
    return known(this.numbers[index * NUMBERS + TIME]);
  }

  zoneMinutes(index: RecordIndex): number | null {
    return known(this.numbers[index * NUMBERS + ZONE]);
  }

  source(index: RecordIndex): string {
    return this.sources[index] ?? '';
  }

  isBare(index: RecordIndex): boolean {
    return this.number(index, BARE) === 1;
  }

  isJson(index: RecordIndex): boolean {
    return index < this.objects.length && this.objects[index] !== undefined;
  }

  message(index: RecordIndex): string {
    this.cutOut(index);
    return this.messages[index] ?? '';
  }

  opening(index: RecordIndex): Opening {
    const known = this.number(index, OPENING);
    if (known > 0) return known - 1;
    const opening =
      this.messages[index] === ''
        ? openingOf(this.block.text, this.number(index, START), this.number(index, END))
        : openingOf(this.message(index));
    this.numbers[index * NUMBERS + OPENING] = opening + 1;
    return opening;
  }

  field(index: RecordIndex, key: string): string | null {
    const object = this.objects[index];
    if (!object) return fieldOf(this.message(index), key);
    return Object.hasOwn(object, key) && object[key] !== null ? jsonText(object[key]) : null;
  }

  hasField(index: RecordIndex, key: string): boolean {
    return this.objects[index] ? this.field(index, key) !== null : hasField(this.message(index), key);
  }

  fields(index: RecordIndex): Map<string, string> {
    const object = this.objects[index];
    if (!object) return fieldsOf(this.message(index));
    const entries = Object.entries(object).filter(([key]) => !ENVELOPE.includes(key));
    return new Map(entries.map(([key, value]) => [key, jsonText(value)]));
  }

  indexOfLine(line: number): RecordIndex {
    return Math.max(
      0,
      lastAtOrBefore(this.count, line, (index) => this.firstLine(index)),
    );
  }
}

function known(value: number | undefined): number | null {
  return value === undefined || Number.isNaN(value) ? null : value;
}
