import { printableJson } from './json';

const CHUNK_CHARS = 256 * 1024;

/** A JSON array, one item a line, in chunks: the whole may be longer than a string can be. */
export async function* jsonArray(batches: AsyncIterable<Iterable<object>>): AsyncGenerator<string> {
  let chunk = '[';
  let separator = '\n';
  for await (const batch of batches) {
    for (const item of batch) {
      chunk += separator + printableJson(item);
      separator = ',\n';
      if (chunk.length < CHUNK_CHARS) continue;
      yield chunk;
      chunk = '';
    }
  }
  yield `${chunk}\n]`;
}
