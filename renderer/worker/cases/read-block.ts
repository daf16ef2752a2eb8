import { snappyUncompressor } from 'hysnappy';
import type { Block } from '../../../shared/parse/block';
import { caseIsGone, type PackedBlock, type Vault } from '../profile/vault';

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const uncompress = snappyUncompressor();

/** Straight from the database, uncached, so that any worker may call it. */
export async function readBlock(vault: Vault, index: number): Promise<Block> {
  return unpack(stillStored(await vault.get('block', index)));
}

export async function* readBlocks(vault: Vault, indices: number[]): AsyncGenerator<Block> {
  for (const row of await readPackedBlocks(vault, indices)) yield await unpack(row);
}

/** In one transaction, which costs less than one for each. */
export async function readPackedBlocks(vault: Vault, indices: number[]): Promise<PackedBlock[]> {
  return (await vault.getMany('block', indices)).map(stillStored);
}

/** The bytes are gone once `read` has returned. */
export async function withUtf8<Result>(
  row: PackedBlock,
  read: (utf8: Uint8Array) => Result,
): Promise<Result> {
  const utf8 = row.codec === 'snappy' ? uncompress(row.packed, row.utf8Length) : await inflate(row.packed);
  const result = read(utf8);
  // Frees them for the next block. Left to the collector, each would fault in fresh memory, at twice the time.
  (utf8.buffer as ArrayBuffer).transfer(0);
  return result;
}

export function blockOf({ source, firstLine, lineCount, wrapWidth }: PackedBlock, utf8: Uint8Array): Block {
  return { source, firstLine, lineCount, wrapWidth, text: decoder.decode(utf8) };
}

function unpack(row: PackedBlock): Promise<Block> {
  return withUtf8(row, (utf8) => blockOf(row, utf8));
}

function stillStored(row: PackedBlock | undefined): PackedBlock {
  if (!row) throw caseIsGone();
  return row;
}

function inflate(packed: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  return new Response(
    new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate-raw')),
  ).bytes();
}
