import type { Entry } from '../model';
import type { Hit } from './hit-finder';

/** For each hit its start, its end, the index of its entry, and 1 if it continues another. */
export type PackedHits = Int32Array;

const CELLS = 4;

export function packHits(hits: Hit[], indexOf: Map<Entry, number>): PackedHits {
  const packed = new Int32Array(hits.length * CELLS);
  hits.forEach(({ start, end, entry, continues }, index) => {
    const at = index * CELLS;
    packed[at] = start;
    packed[at + 1] = end;
    packed[at + 2] = indexOf.get(entry) ?? 0;
    packed[at + 3] = Number(continues);
  });
  return packed;
}

export function unpackHits(packed: PackedHits, entries: Entry[]): Hit[] {
  const hits: Hit[] = [];
  for (let at = 0; at < packed.length; at += CELLS) {
    hits.push({
      start: packed[at] ?? 0,
      end: packed[at + 1] ?? 0,
      entry: entries[packed[at + 2] ?? 0] as Entry,
      continues: packed[at + 3] === 1,
    });
  }
  return hits;
}
