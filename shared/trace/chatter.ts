import { ROOT } from '../parse/openings';
import type { RunRecord } from './run-record';

/**
 * Most of a log is TRACE records that start like no phrase at all. A reader that needs to see such a record, for
 * example because it ends a state write, says so with `heedsChatter`.
 */
export function isChatter({ kind, level, opening }: RunRecord): boolean {
  return opening === ROOT && level === 'trace' && kind === 'log';
}
