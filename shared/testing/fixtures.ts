import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { overlaps, type BlockSource } from '../parse/block';
import { blocksOf } from '../parse/cut-blocks';

export const fixturePath = (name: string) =>
  fileURLToPath(new URL(`../../fixtures/${name}.log.gz`, import.meta.url));

export const fixtureText = (name: string) => gunzipSync(readFileSync(fixturePath(name))).toString();

/** A log in memory. A small `blockChars` forces block boundaries. */
export function logOf(text: string, blockChars?: number): BlockSource {
  const blocks = blocksOf(text, blockChars);
  return {
    async *blocks(range) {
      yield* blocks.filter((block) => !range || overlaps(block, range));
    },
  };
}
