import type { Block } from '../../parse/block';
import { JobQueue, type Help, type HelperThread, type Task } from '../job-queue';
import type { Entry } from '../model';
import { packEntries, unpackEntries, type PackedEntries } from '../packed-entries';
import { betweenDocuments, betweenStrings, inParts } from '../parts';
import { REACH, withSurroundings, type SurroundedBlock } from '../surroundings';
import { HitFinder, merged, type FindsHits, type Hit } from './hit-finder';
import { packHits, unpackHits, type PackedHits } from './packed-hits';

/** A helper thread needs its own copy of the values, which stops paying when they are this many. */
const MOST_VALUES_TO_SHARE = 20_000;

/** The hits of a block, those included that begin or end in its neighbour. Sorted and apart. */
export function hitsInBlock(surrounded: SurroundedBlock, finders: FindsHits[]): Hit[] {
  const hits: Hit[] = [];
  const fitsSurroundings = finders.every(({ reach = Infinity }) => reach <= REACH.most);
  let offset = 0;
  for (const { before, block, after } of inParts(
    surrounded,
    fitsSurroundings ? betweenStrings : betweenDocuments,
  )) {
    const text = before + block.text + after;
    const [from, to] = [before.length, before.length + block.text.length];
    for (const hit of merged(new Array<Hit>().concat(...finders.map((finder) => finder.find(text))))) {
      if (hit.end <= from || hit.start >= to) continue;
      hit.continues ||= hit.start < from;
      hit.start = Math.max(hit.start, from) - from + offset;
      hit.end = Math.min(hit.end, to) - from + offset;
      hits.push(hit);
    }
    offset += block.text.length;
  }
  return hits;
}

export const HITS_TASK: Task<PackedEntries, SurroundedBlock, PackedHits> = {
  name: 'hits',
  prepare(packed) {
    const finder = new HitFinder(unpackEntries(packed));
    const indexOf = new Map<Entry, number>();
    finder.entries.forEach((entry, index) => indexOf.set(entry, index));
    return (surrounded) => packHits(hitsInBlock(surrounded, [finder]), indexOf);
  },
};

/** Each block in turn with its hits. */
export async function* blocksWithHits(
  blocks: AsyncIterable<Block>,
  finder: HitFinder,
  thread?: HelperThread,
): AsyncGenerator<[SurroundedBlock, Hit[]]> {
  const { entries } = finder;
  const isShared = thread && entries.length > 0 && entries.length <= MOST_VALUES_TO_SHARE;
  if (!isShared) thread?.rest?.();
  const jobs = new JobQueue(
    (surrounded: SurroundedBlock) => hitsInBlock(surrounded, [finder]),
    isShared ? helpOf(thread, entries) : undefined,
  );
  try {
    for await (const surrounded of withSurroundings(blocks)) {
      jobs.push(surrounded, surrounded.block.text.length);
      while (isShared ? jobs.isFull : !jobs.isEmpty) yield await jobs.shift();
    }
    while (!jobs.isEmpty) yield await jobs.shift();
  } finally {
    jobs.close();
  }
}

function helpOf(thread: HelperThread, entries: Entry[]): Help<SurroundedBlock, Hit[], PackedHits> {
  return {
    thread,
    open: () => thread.open(HITS_TASK, packEntries(entries)),
    unpack: (packed) => unpackHits(packed, entries),
  };
}
