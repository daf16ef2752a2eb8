import type { BlockSource } from '../parse/block';
import { matchingRecords } from '../query/match';
import type { Query } from '../query/query';

/** The log, or the records that match. Filtering comes after sanitizing, which needs the lines around a value. */
export async function* writeLog(sanitized: BlockSource, query: Query | null): AsyncGenerator<string> {
  if (!query) {
    for await (const block of sanitized.blocks()) yield block.text;
    return;
  }
  for await (const { records, indices } of matchingRecords(sanitized, query)) {
    yield indices.map((at) => records.block.text.slice(records.offset(at), records.offset(at + 1))).join('');
  }
}
