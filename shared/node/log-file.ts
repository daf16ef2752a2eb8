import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { overlaps, type BlockSource } from '../parse/block';
import { cutBlocks } from '../parse/cut-blocks';
import { Refusal } from '../refusal';
import { readText, refuseOversize } from './read-text';

const READ_CAUSES: Record<string, string> = {
  ENOENT: 'The file does not exist.',
  ENOTDIR: 'The file does not exist.',
  EISDIR: 'This is a folder, not a file. Open a log inside it.',
  EACCES: 'You have no permission to read the file.',
  EPERM: 'You have no permission to read the file.',
};

export async function* readBytes(path: string): AsyncGenerator<Uint8Array> {
  try {
    refuseOversize((await stat(path)).size);
    yield* createReadStream(path, { highWaterMark: 1024 * 1024 }) as AsyncIterable<Buffer>;
  } catch (error) {
    const cause = READ_CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause ? new Refusal(cause) : error;
  }
}

/** A log that is read afresh from its bytes on every pass. */
export function logFrom(openBytes: () => AsyncIterable<Uint8Array>): BlockSource {
  return {
    async *blocks(range) {
      for await (const block of cutBlocks(readText(openBytes()))) {
        if (range && block.firstLine > range.last) return;
        if (!range || overlaps(block, range)) yield block;
      }
    },
  };
}
