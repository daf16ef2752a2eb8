import { snappyCompressor } from 'hysnappy';
import type { RecordTable } from '../parse/record';
import { summarize, type BlockSummary } from './block-summary';

/** A text's UTF-8, compressed with Snappy. */
export interface PackedText {
  codec: 'snappy';
  utf8Length: number;
  packed: Uint8Array<ArrayBuffer>;
}

/** Of one UTF-16 unit. */
const MOST_BYTES = 3;

const compress = snappyCompressor();
const encoder = new TextEncoder();
/** Used again, because fresh memory for each block's UTF-8 costs a second per gigabyte. */
const scratch = new Uint8Array(4 * 1024 * 1024);

/** A block as the store keeps it. Its text is encoded once, for both parts. */
export function packBlock(records: RecordTable): { summary: BlockSummary; text: PackedText } {
  const utf8 = utf8Of(records.block.text);
  const packed = compress(utf8) as Uint8Array<ArrayBuffer>;
  return { summary: summarize(records, utf8), text: { codec: 'snappy', utf8Length: utf8.length, packed } };
}

function utf8Of(text: string): Uint8Array {
  if (text.length * MOST_BYTES > scratch.length) return encoder.encode(text);
  return scratch.subarray(0, encoder.encodeInto(text, scratch).written);
}
