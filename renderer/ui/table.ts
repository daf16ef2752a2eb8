import type { Snippet } from 'svelte';

export interface Column<Row> {
  title: string;
  /** Pixels. Columns without a width share the rest, in proportion to `grow`. */
  width?: number;
  grow?: number;
  /** The column is left out of a table narrower than this. */
  hideBelow?: number;
  /** Aligned right, and sorted largest first. */
  numeric?: boolean;
  mono?: boolean;
  text?: (row: Row) => string;
  /** Drawn in place of `text`. */
  cell?: Snippet<[Row]>;
  /** Makes the column sortable. */
  sortBy?: (row: Row) => string | number | null;
}

export interface Sort {
  /** A column's title. */
  column: string;
  descending: boolean;
}

/** An array, or a typed one of ids. */
export interface Rows<Row> extends ArrayLike<Row> {
  slice(start: number, end: number): ArrayLike<Row>;
  findIndex(test: (row: Row) => boolean): number;
}

const collator = new Intl.Collator('en', { numeric: true });

/** Stable, with unknown values last in either direction. */
export function sortRows<Row>(
  rows: readonly Row[],
  columns: Column<Row>[],
  sort: Sort | null,
): readonly Row[] {
  const sortBy = columns.find((column) => column.title === sort?.column)?.sortBy;
  if (!sort || !sortBy) return rows;
  const keys = rows.map(sortBy);
  // Collating is slow and texts repeat, so each distinct text is ranked once.
  const texts = [...new Set(keys.filter((key) => typeof key === 'string'))].sort(collator.compare);
  const ranks = new Map(texts.map((text, rank) => [text, rank]));
  const direction = sort.descending ? -1 : 1;
  return rows
    .map((row, index) => {
      const key = keys[index];
      const rank = typeof key === 'string' ? ranks.get(key) : key;
      return { row, rank: typeof rank === 'number' ? rank * direction : Number.MAX_VALUE };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ row }) => row);
}

/** The row that a navigation key leads to, or null for any other key. */
export function rowAfterKey(key: string, current: number, count: number, page: number): number | null {
  const targets: Record<string, number> = {
    ArrowDown: current + 1,
    ArrowUp: current - 1,
    PageDown: current + page,
    PageUp: current - page,
    Home: 0,
    End: count - 1,
  };
  const target = targets[key];
  return target === undefined || count === 0 ? null : Math.max(0, Math.min(count - 1, target));
}
