import { Refusal } from '../base/refusal';
import { stillSanitized, type SanitizedText } from '../base/sanitized-text';
import { lastLineOf, overlaps, type Block, type BlockSource, type LineRange } from '../parse/block';
import { countLineBreaks } from './chars';
import { blocksWithHits, hitsInBlock } from './hits/block-hits';
import { CutValueFinder } from './hits/cut-values';
import { HitFinder, merged, type FindsHits, type Hit } from './hits/hit-finder';
import { InventoryBuilder } from './inventory-builder';
import type { HelperThread } from './job-queue';
import {
  categoryOf,
  DEFAULT_CHOICES,
  isRedacted,
  NO_RULES,
  type Choices,
  type Entry,
  type Inventory,
  type Kept,
  type Mask,
  type Removal,
  type SanitizedBlock,
  type SanitizedLog,
} from './model';
import { RemovalTally } from './removals';
import { rewrite } from './rewrite';
import { scanText } from './scan';
import { nothingDropped, type Dropped } from './strict/dropped';
import { withoutHttpContent } from './strict/strict';
import { SURROUNDING_LINES, type SurroundedBlock } from './surroundings';
import { SurvivorCheck } from './survivors';

const NO_HITS: FindsHits = { find: () => [] };

/** The one masking policy: a text loses the chosen values of an inventory, wherever their hits lie. */
export interface Redactor {
  /**
   * For an excerpt, such as a message, a note or a selection. It also loses the pieces of a value that was cut, and
   * the values that it gives away itself. Keeps the number of lines.
   */
  redactText: Mask;
  /** For an excerpt of a log that the scan has covered. It is much quicker, as it recognises nothing by itself. */
  redactScannedText: Mask;
  /** Like `redactText`, or with `isScanned` like `redactScannedText`, and without what any of these texts gives away. */
  maskKnowing(texts: string[], options?: { isScanned: boolean }): Mask;
  /** For showing a block that the scan has covered. What leaves the app goes through `sanitize`. */
  redactBlock(surrounded: SurroundedBlock): SanitizedBlock;
  /** For showing a block that the scan has yet to reach: it also loses what it gives away itself. */
  redactUnscannedBlock(surrounded: SurroundedBlock): SanitizedBlock;
  /** The log without the known values. Reading it throws a `Refusal` rather than yield a block that holds one. */
  sanitize(log: BlockSource): SanitizedLog;
  /** What the last whole reading of a sanitized log lost. */
  removed(): Removal[];
  /** What that reading left standing. */
  kept(): Kept;
  /** What strict mode dropped in that reading; null when it is off. */
  dropped(): Dropped | null;
}

/** Without an inventory, it removes only what it recognises in the texts that it is given. */
export function createRedactor(
  { entries, rules }: Inventory = { entries: [], rules: NO_RULES },
  choices: Choices = DEFAULT_CHOICES,
  { helper }: { helper?: HelperThread } = {},
): Redactor {
  const isChosen = (entry: Entry): boolean => isRedacted(entry, choices);
  const chosen = entries.filter(isChosen);
  const known = new HitFinder(chosen);
  let survivors: SurvivorCheck | undefined;
  let maskedEverywhere: Set<string> | undefined;
  let cutValues: CutValueFinder | undefined;
  let laterValues: InventoryBuilder | undefined;
  let removed: Removal[] = [];
  let dropped = nothingDropped();
  const unchosen = entries.filter((entry) => !isChosen(entry));
  const forReview = unchosen.filter(({ kind }) => kind === 'unexplained');
  let keptForReview = 0;

  /** Most of what an excerpt gives away is masked already, wherever it stands. */
  function isNews({ value, sites }: Pick<Entry, 'value' | 'sites'>): boolean {
    maskedEverywhere ??= new Set(chosen.filter(({ everywhere }) => everywhere).map((entry) => entry.value));
    return sites.length > 0 || !maskedEverywhere.has(value);
  }

  /** Finds the values that these texts give away. They get aliases that the inventory does not use. */
  function finderFor(texts: string[]): FindsHits {
    const results = texts.flatMap((text) => scanText(text, rules));
    if (!results.some(({ sightings }) => sightings.some(isNews))) return NO_HITS;
    const inventory = (laterValues ??= new InventoryBuilder(rules.exceptions, entries));
    const met = new Set(results.flatMap((result) => inventory.addAll(result)));
    return HitFinder.forOneText([...met].filter(isChosen).map((entry) => inventory.named(entry)));
  }

  function redactExcerpt(text: string, others: FindsHits[]): SanitizedText {
    const finders = [known, (cutValues ??= new CutValueFinder(chosen)), ...others];
    return stillSanitized(rewrite(text, merged(finders.flatMap((finder) => finder.find(text)))));
  }

  async function* sanitized(log: BlockSource, range?: LineRange): AsyncGenerator<SanitizedBlock> {
    const tally = new RemovalTally();
    const dropping = nothingDropped();
    const source = log.blocks(
      range && { first: range.first - SURROUNDING_LINES, last: range.last + SURROUNDING_LINES },
    );
    async function* rewritten(): AsyncGenerator<Block> {
      for await (const [{ block }, hits] of blocksWithHits(source, known, helper)) {
        tally.add(hits);
        yield withoutHits(block, hits);
      }
    }
    const output = choices.strict ? withoutHttpContent(rewritten(), dropping) : rewritten();
    let standing = 0;
    for await (const block of verified(output, (survivors ??= new SurvivorCheck(chosen)))) {
      standing += forReview.filter((entry) => standsIn(block, entry)).length;
      if (!range || overlaps(block, range)) yield block;
    }
    if (!range) [removed, dropped, keptForReview] = [tally.removals(), dropping, standing];
  }

  return {
    redactText: (text) => redactExcerpt(text, [finderFor([text])]),
    redactScannedText: (text) => redactExcerpt(text, []),
    maskKnowing(texts, options) {
      const finder = finderFor(texts);
      return (text) => redactExcerpt(text, options?.isScanned ? [finder] : [finderFor([text]), finder]);
    },
    redactBlock: (surrounded) => withoutHits(surrounded.block, hitsInBlock(surrounded, [known])),
    redactUnscannedBlock(surrounded) {
      const { before, block, after } = surrounded;
      return withoutHits(block, hitsInBlock(surrounded, [known, finderFor([before + block.text + after])]));
    },
    sanitize: (log) => ({ blocks: (range) => sanitized(log, range) }),
    removed: () => removed,
    kept: () => ({
      unexplained: keptForReview,
      secrets: unchosen.filter(({ kind }) => categoryOf(kind) === 'secret').length,
    }),
    dropped: () => (choices.strict ? dropped : null),
  };
}

/** Whether a value is still where it was first seen. It may have gone with a secret or a body that it lay in. */
function standsIn(block: Block, { line, value }: Entry): boolean {
  return line !== null && line >= block.firstLine && line <= lastLineOf(block) && block.text.includes(value);
}

function withoutHits(block: Block, hits: Hit[]): SanitizedBlock {
  return { ...block, text: stillSanitized(rewrite(block.text, hits, block.wrapWidth)) };
}

async function* verified(blocks: AsyncIterable<Block>, check: SurvivorCheck): AsyncGenerator<SanitizedBlock> {
  for await (const block of blocks) {
    const survivor = check.find(block.text);
    if (survivor) {
      const line = block.firstLine + countLineBreaks(block.text, 0, survivor.offset);
      throw new Refusal(
        `The value of ${survivor.entry.alias} is still on line ${line} after redaction, so the export was stopped.`,
      );
    }
    yield { ...block, text: stillSanitized(block.text) };
  }
}
