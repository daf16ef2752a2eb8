import type { Block } from './block';
import type { Opening } from './openings';
import type { TerragruntPrefix } from './terragrunt-prefix';

export const LEVELS = ['trace', 'debug', 'info', 'warn', 'error'] as const;
export type Level = (typeof LEVELS)[number];

/** Milliseconds since 1970 on the clock that the log shows: format it as UTC to get the time as written. */
export type WallClockMs = number;
export type RecordIndex = number;

/** A `TF_LOG` record, an event of the `-json` UI stream, or one line of anything else. */
export type RecordKind = 'log' | 'ui-event' | 'text';

/** The records of one block. Every line belongs to exactly one; text is only cut out when asked for. */
export interface RecordTable {
  readonly block: Block;
  readonly count: number;
  /** Whether any record has Terragrunt's prefix. */
  readonly hasTerragrunt: boolean;
  terragrunt(index: RecordIndex): TerragruntPrefix | null;
  kind(index: RecordIndex): RecordKind;
  firstLine(index: RecordIndex): number;
  lastLine(index: RecordIndex): number;
  /** Where the record starts in `block.text`; `offset(count)` is the text's length. */
  offset(index: RecordIndex): number;
  /** A provider's own level where it states one, else that of the line. */
  level(index: RecordIndex): Level | null;
  time(index: RecordIndex): WallClockMs | null;
  /** Minutes east of UTC, where the line says. */
  zoneMinutes(index: RecordIndex): number | null;
  /** The plugin that wrote the record, such as `terraform-provider-aws_v5.98.0`; empty for core. */
  source(index: RecordIndex): string;
  /** A plugin's line with no time or level of its own, which may carry on a message from a line above. */
  isBare(index: RecordIndex): boolean;
  /** Its fields are a JSON object's, and no part of its message. */
  isJson(index: RecordIndex): boolean;
  /** With its continuation lines, and without wrappers, colours, time, level and source. */
  message(index: RecordIndex): string;
  /** Tells which phrases the message can have, without cutting it out. */
  opening(index: RecordIndex): Opening;
  /** One `key=value` field or JSON key, unquoted. Much cheaper than `fields`. */
  field(index: RecordIndex, key: string): string | null;
  hasField(index: RecordIndex, key: string): boolean;
  fields(index: RecordIndex): Map<string, string>;
  indexOfLine(line: number): RecordIndex;
}
