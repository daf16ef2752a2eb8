import type { Block } from '../../shared/parse/block';
import { Refusal } from '../../shared/refusal';
import { db } from './database';

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Straight from the database, uncached, so that any worker may call it. */
export async function readBlock(caseId: string, index: number): Promise<Block> {
  const row = await db.blocks.get([caseId, index]);
  if (!row) throw new Refusal('This case is no longer stored.');
  const { firstLine, lineCount, wrapWidth, packed } = row;
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream('deflate-raw'));
  return { firstLine, lineCount, wrapWidth, text: decoder.decode(await new Response(stream).arrayBuffer()) };
}
