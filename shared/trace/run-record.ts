import type { Opening } from '../parse/openings';
import type { Level, RecordKind } from '../parse/record';
import type { RunMs } from './model';

/**
 * The record being read, on its run's clock. One object is reused for every record, and its strings are
 * slices of a whole block: keep values only, and pass strings through `detach` first.
 */
export interface RunRecord {
  readonly kind: RecordKind;
  readonly line: number;
  readonly lastLine: number;
  readonly level: Level | null;
  /** A line without a time has that of the line before it. */
  readonly timeMs: RunMs | null;
  /** By the plugin's own stamp, where it has one: core relays a plugin's lines late. */
  readonly pluginTimeMs: RunMs | null;
  readonly source: string;
  readonly bare: boolean;
  readonly opening: Opening;
  /** Cut out of the block when first read. */
  readonly message: string;
  field(key: string): string | null;
  fields(): Map<string, string>;
}
