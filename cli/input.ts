import { stat } from 'node:fs/promises';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { logFrom, readBytes } from '../shared/node/log-file';
import type { BlockSource } from '../shared/parse/block';
import { withProgress } from './progress';

type Bytes = AsyncIterable<Uint8Array>;

/** The log that FILE names, for a command that reads it once. */
export function openLog(file: string): BlockSource {
  return logFrom(() => withProgress(file, bytesOf(file)));
}

/** For several passes. A pipe is held in memory, compressed, because raw text must never be spooled to disk. */
export async function openRereadableLog(file: string): Promise<BlockSource> {
  if (file !== '-' && (await stat(file).catch(() => null))?.isFile()) return openLog(file);
  const held: Uint8Array[] = [];
  for await (const chunk of bytesOf(file)) held.push(Uint8Array.from(deflateRawSync(chunk, { level: 1 })));
  return logFrom(async function* () {
    for (const chunk of held) yield await Promise.resolve(inflateRawSync(chunk));
  });
}

function bytesOf(file: string): Bytes {
  return file === '-' ? (process.stdin as Bytes) : readBytes(file);
}
