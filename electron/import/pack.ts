import { promisify } from 'node:util';
import { deflateRaw } from 'node:zlib';

// One output buffer holds most blocks, so zlib's thread seldom waits for this busy one to hand it another.
const DEFLATE = { level: 1, chunkSize: 128 * 1024 };
const USUAL_BYTES = 1.25 * 1024 * 1024;

/** Used again, because fresh memory for each block's UTF-8 costs a second per gigabyte. */
const spare: Buffer[] = [];

/** A block's text as the store keeps it, compressed on another thread. */
export async function pack(text: string): Promise<Uint8Array<ArrayBuffer>> {
  const length = Buffer.byteLength(text);
  const isUsual = length <= USUAL_BYTES;
  const utf8 = isUsual ? (spare.pop() ?? Buffer.alloc(USUAL_BYTES)) : Buffer.alloc(length);
  utf8.write(text);
  const packed = await promisify(deflateRaw)(utf8.subarray(0, length), DEFLATE);
  if (isUsual) spare.push(utf8);
  // Copied, because a message would carry all of the buffer that zlib's result is a part of.
  return new Uint8Array(packed);
}
