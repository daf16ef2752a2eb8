import { rollups, sum } from 'd3-array';
import type { Entry, Kind } from '../../../shared/redact/model';
import type { Occurrences } from '../../../shared/redact/occurrences';

export const ROWS_PER_PAGE = 500;

export interface ReviewRow
  extends Omit<Occurrences, 'entry'>, Pick<Entry, 'value' | 'kind' | 'alias' | 'everywhere'> {}

export interface KindCount {
  kind: Kind;
  count: number;
}

/** Enough to count and sort the rows without reading them. A row's id is its position in the columns. */
export interface ReviewIndex {
  /** The rows of one kind lie together, in this order. */
  kinds: KindCount[];
  columns: Record<'reason' | 'count' | 'firstLine', Uint32Array>;
}

export interface ReviewSort {
  by: keyof ReviewIndex['columns'];
  descending: boolean;
}

export function indexOf(found: Occurrences[]): ReviewIndex {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const reasons = [...new Set(found.map(({ reason }) => reason))].sort(compare);
  const ranks = new Map(reasons.map((reason, rank) => [reason, rank]));
  const counts = rollups(
    found,
    ({ length }) => length,
    ({ entry }) => entry.kind,
  );
  return {
    kinds: counts.map(([kind, count]) => ({ kind, count })),
    columns: {
      reason: Uint32Array.from(found, ({ reason }) => ranks.get(reason) ?? 0),
      count: Uint32Array.from(found, ({ count }) => count),
      firstLine: Uint32Array.from(found, ({ firstLine }) => firstLine),
    },
  };
}

/** There can be a million rows, so they are stored and read in pages. */
export function pageOf(found: Occurrences[], number: number): ReviewRow[] {
  return found
    .slice(number * ROWS_PER_PAGE, (number + 1) * ROWS_PER_PAGE)
    .map(({ entry: { value, kind, alias, everywhere }, reason, count, firstLine, before, after }) => ({
      reason,
      count,
      firstLine,
      before,
      after,
      value,
      kind,
      alias,
      everywhere,
    }));
}

/** The ids of the rows of one kind, or of all. */
export function orderOf(
  { kinds, columns }: ReviewIndex,
  wanted: Kind | null,
  sort: ReviewSort | null,
): Uint32Array {
  const at = kinds.findIndex(({ kind }) => kind === wanted);
  const first = wanted === null ? 0 : sum(kinds.slice(0, at), ({ count }) => count);
  const length = wanted === null ? columns.count.length : (kinds[at]?.count ?? 0);
  const ids = new Uint32Array(length).map((_, index) => first + index);
  if (!sort) return ids;
  const [keys, direction] = [columns[sort.by], sort.descending ? -1 : 1];
  return ids.sort((a, b) => ((keys[a] ?? 0) - (keys[b] ?? 0)) * direction || a - b);
}
