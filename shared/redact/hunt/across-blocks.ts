import type { Block } from '../../parse/block';
import { borderOf } from '../borders';
import { merged, type Hit, type Hunter } from './hunter';

interface HuntedBlock {
  block: Block;
  hits: Hit[];
}

/** Each block with its hits, those included that begin or end in its neighbour. Holds one block back for that. */
export async function* huntBlocks(
  blocks: AsyncIterable<Block>,
  hunter: Hunter,
  isKnownClean: (block: Block) => boolean = () => false,
): AsyncGenerator<HuntedBlock> {
  let held: HuntedBlock | null = null;
  for await (const block of blocks) {
    const hits = isKnownClean(block) ? [] : hunter.find(block.text);
    if (held) {
      const { text, split } = borderOf(held.block, block);
      const shift = held.block.text.length - split;
      for (const hit of hunter.find(text)) {
        if (hit.start < split)
          held.hits.push({ ...hit, start: hit.start + shift, end: Math.min(hit.end, split) + shift });
        if (hit.end > split) {
          hits.push({
            ...hit,
            start: Math.max(0, hit.start - split),
            end: hit.end - split,
            continues: hit.continues || hit.start < split,
          });
        }
      }
      yield { block: held.block, hits: merged(held.hits) };
    }
    held = { block, hits };
  }
  if (held) yield { block: held.block, hits: merged(held.hits) };
}
