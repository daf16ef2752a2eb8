import type { Entry, Site } from './model';

type Sort = Pick<Entry, 'kind' | 'reason' | 'everywhere'>;

/** Entries in a few long pieces. As a million objects, they would take seconds to store or to send to a thread. */
export interface PackedEntries {
  /** Each entry's value and then its alias, with the offset at which each of them ends. */
  texts: string;
  ends: Uint32Array;
  /** What many entries have in common, and which of these each one has. */
  sorts: Sort[];
  sortIndices: Uint32Array;
  /** 0 for none. */
  lines: Float64Array;
  /** By entry, for the few that have any. */
  sites: Map<number, Site[]>;
}

/** An entry that has no alias yet gets an empty one. */
export function packEntries(entries: (Omit<Entry, 'alias'> & { alias?: string })[]): PackedEntries {
  const { length } = entries;
  const texts: string[] = [];
  const packed: Omit<PackedEntries, 'texts'> = {
    ends: new Uint32Array(2 * length),
    sorts: [],
    sortIndices: new Uint32Array(length),
    lines: new Float64Array(length),
    sites: new Map(),
  };
  const indexOfSort = sortNumbering(packed.sorts);
  let end = 0;
  entries.forEach((entry, index) => {
    const { value, alias = '', line, sites } = entry;
    texts.push(value, alias);
    packed.ends[2 * index] = end += value.length;
    packed.ends[2 * index + 1] = end += alias.length;
    packed.sortIndices[index] = indexOfSort(entry);
    packed.lines[index] = line ?? 0;
    if (sites.length > 0) packed.sites.set(index, sites);
  });
  return { ...packed, texts: texts.join('') };
}

/** Gives the index of a sort, which it adds to the list when it is new. */
function sortNumbering(sorts: Sort[]): (sort: Sort) => number {
  const byReason = new Map<string, number[]>();
  return ({ kind, reason, everywhere }) => {
    const indices = byReason.get(reason) ?? [];
    for (const index of indices)
      if (sorts[index]?.kind === kind && sorts[index].everywhere === everywhere) return index;
    byReason.set(reason, [...indices, sorts.length]);
    return sorts.push({ kind, reason, everywhere }) - 1;
  };
}

export function unpackEntries({ texts, ends, sorts, sortIndices, lines, sites }: PackedEntries): Entry[] {
  const noSites: Site[] = [];
  const entries: Entry[] = [];
  for (let index = 0, start = 0; index < sortIndices.length; index++) {
    const { kind, reason, everywhere } = sorts[sortIndices[index] ?? 0] as Sort;
    const valueEnd = ends[2 * index] ?? 0;
    entries.push({
      value: texts.slice(start, valueEnd),
      kind,
      alias: texts.slice(valueEnd, (start = ends[2 * index + 1] ?? 0)),
      reason,
      line: lines[index] || null,
      everywhere,
      sites: sites.get(index) ?? noSites,
    });
  }
  return entries;
}
