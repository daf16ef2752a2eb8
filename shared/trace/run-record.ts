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
  readonly message: string;
  /** The message's first character, by which most records are turned away. */
  readonly initial: string;
  field(key: string): string | null;
  fields(): Map<string, string>;
}

/** Tests a record's `initial` by a table. Each record meets a dozen such tests, and `includes` is a call. */
export function opensWithAnyOf(initials: string): (record: RunRecord) => boolean {
  const isAmong = Uint8Array.from({ length: 128 }, (_, code) =>
    Number(initials.includes(String.fromCharCode(code))),
  );
  return ({ initial }) => isAmong[Math.min(initial.charCodeAt(0), 127)] === 1;
}
