import type { Block } from './block';
import { frameRecords } from './frame';
import type { RecordTable } from './record';

/** Not in a WeakMap, whose entries only V8's slow collection can free. Spreads and clones leave it behind. */
const RECORDS = Symbol('records');

/** For a block that several readers need: it is framed once, and its table lives for as long as it does. */
export function recordsOf(block: Block & { [RECORDS]?: RecordTable }): RecordTable {
  const known = block[RECORDS];
  if (known) return known;
  const records = frameRecords(block);
  Object.defineProperty(block, RECORDS, { value: records });
  return records;
}
