import { range } from 'd3-array';
import type { BlockSource } from '../../../shared/parse/block';
import type { HelperThread } from '../../../shared/redact/job-queue';
import type { Entry, UserRules } from '../../../shared/redact/model';
import { countNames } from '../../../shared/redact/names/count-names';
import { findNames, type KnownNames } from '../../../shared/redact/names/find-names';
import { countOccurrences } from '../../../shared/redact/occurrences';
import { scanLog } from '../../../shared/redact/scan';
import { readBlocks } from '../cases/read-block';
import { Vault, type CaseAccess } from '../profile/vault';
import { heldBack } from './held-back-helper';
import { packInventory, unpackInventory, type PackedInventory } from './packed-inventory';
import { indexOf, pageOf, ROWS_PER_PAGE, type ReviewIndex, type ReviewRow } from './review';

const BLOCKS_AT_ONCE = 8;
const PAGES_AT_ONCE = 40;

/** The first `blockCount` blocks of a case. */
export interface StoredBlocks {
  access: CaseAccess;
  blockCount: number;
}

/** How many blocks there are to read, and whether more may come. */
export interface Extent {
  blockCount: number;
  isFinal: boolean;
}

/** Answers once there are more blocks than have been read, or no more will come. */
type ExtentBeyond = (blocksRead: number) => Extent | Promise<Extent>;

/** The readings of a whole log. Any worker can do them. */
export interface Scanner {
  scan(access: CaseAccess, rules: UserRules, extentBeyond: ExtentBeyond): Promise<PackedInventory>;
  findNames(log: StoredBlocks, inventory: PackedInventory, known: KnownNames): Promise<Entry[]>;
  /** Stores the pages itself, and gives back only those that the disk refused. */
  count(
    log: StoredBlocks,
    inventory: PackedInventory,
    names: Entry[],
  ): Promise<{ index: ReviewIndex; unstored: Map<number, ReviewRow[]> }>;
}

export function scannerWith(helper?: HelperThread): Scanner {
  return {
    async scan(access, rules, extentBeyond) {
      let extent: Extent | undefined;
      const log = growingSource(access, async (read) => (extent = await extentBeyond(read)));
      // While blocks still come, the import has the other core.
      const isCoreFree = (): boolean => extent?.isFinal === true;
      return packInventory(await scanLog(log, { rules, helper: helper && heldBack(helper, isCoreFree) }));
    },
    findNames: (log, inventory, known) => findNames(sourceOf(log), unpackInventory(inventory), known),
    async count(log, packed, names) {
      const inventory = unpackInventory(packed);
      const values = await countOccurrences(sourceOf(log), inventory, helper);
      const found = values.concat(await countNames(sourceOf(log), inventory, names));
      const unstored = new Map<number, ReviewRow[]>();
      for (const numbers of batches(Math.ceil(found.length / ROWS_PER_PAGE), PAGES_AT_ONCE)) {
        const pages = numbers.map(
          (key) => ({ kind: 'review-page', key, value: pageOf(found, key) }) as const,
        );
        await new Vault(log.access)
          .put(...pages)
          .catch(() => pages.forEach(({ key, value }) => unstored.set(key, value)));
      }
      return { index: indexOf(found), unstored };
    },
  };
}

function sourceOf({ access, blockCount }: StoredBlocks): BlockSource {
  return growingSource(access, () => ({ blockCount, isFinal: true }));
}

function growingSource(access: CaseAccess, extentBeyond: ExtentBeyond): BlockSource {
  const vault = new Vault(access);
  return {
    async *blocks() {
      for (let read = 0; ;) {
        const { blockCount } = await extentBeyond(read);
        if (read >= blockCount) return;
        const indices = range(read, Math.min(blockCount, read + BLOCKS_AT_ONCE));
        yield* readBlocks(vault, indices);
        read += indices.length;
      }
    },
  };
}

/** The numbers from 0 up to `count`, so many at a time. */
function batches(count: number, size: number): number[][] {
  return range(0, count, size).map((start) => range(start, Math.min(count, start + size)));
}
