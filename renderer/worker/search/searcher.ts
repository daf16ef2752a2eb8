import { highlightPatterns, highlightRanges } from '../../../shared/query/highlight';
import type { Plan } from '../../../shared/query/plan';
import type { Query, TextRange } from '../../../shared/query/query';
import { readPackedBlocks } from '../cases/read-block';
import { Vault, type CaseAccess } from '../profile/vault';
import { storedHitFinder, type StoredHitFinder } from './stored-hits';
import type { BlockHits } from '../../common/hits';

let findHits: StoredHitFinder = () => Promise.resolve(null);

/** The only place in the app where a user's regular expression runs, because this thread can be ended. */
export const searcher = {
  prepare(query: Query, plan: Plan): void {
    findHits = storedHitFinder(query, plan);
  },

  async search(access: CaseAccess, blocks: number[]): Promise<(BlockHits | null)[]> {
    // Another plan may be prepared while the blocks are being read.
    const find = findHits;
    const hits = [];
    for (const block of await readPackedBlocks(new Vault(access), blocks)) hits.push(await find(block));
    return hits;
  },

  highlight(query: Query, texts: string[]): TextRange[][] {
    const wanted = highlightPatterns(query);
    return texts.map((text) => highlightRanges(wanted, text));
  },
};

export type Searcher = typeof searcher;
