import { stillSanitized, type SanitizedText } from '../../base/sanitized-text';
import { overlaps, type BlockSource, type LineRange } from '../../parse/block';
import { hitsInBlock } from '../hits/block-hits';
import { merged } from '../hits/hit-finder';
import type { Entry, Removal, SanitizedBlock } from '../model';
import type { Redactor } from '../redactor';
import { RemovalTally } from '../removals';
import { rewrite } from '../rewrite';
import { SURROUNDING_LINES, withSurroundings } from '../surroundings';
import { NameFinder } from './name-finder';
import { unwrapped } from './unwrap';

/** Also replaces these names in whatever leaves through the redactor. They go last, so a secret always goes whole. */
export function anonymizing(redactor: Redactor, names: Entry[]): Redactor {
  const finder = new NameFinder(names);
  let removed: Removal[] = [];
  const withoutNames = (text: SanitizedText): SanitizedText =>
    stillSanitized(rewrite(text, merged(finder.find(text))));

  async function* anonymized(log: BlockSource, range?: LineRange): AsyncGenerator<SanitizedBlock> {
    const tally = new RemovalTally();
    const around = range && { first: range.first - SURROUNDING_LINES, last: range.last + SURROUNDING_LINES };
    for await (const surrounded of withSurroundings(unwrapped(redactor.sanitize(log)).blocks(around))) {
      const { block } = surrounded;
      if (range && !overlaps(block, range)) continue;
      const hits = hitsInBlock(surrounded, [finder]);
      tally.add(hits);
      yield { ...block, text: stillSanitized(rewrite(block.text, hits)) };
    }
    if (!range) removed = tally.removals();
  }

  return {
    ...redactor,
    redactText: (text) => withoutNames(redactor.redactText(text)),
    redactScannedText: (text) => withoutNames(redactor.redactScannedText(text)),
    maskKnowing(texts) {
      const mask = redactor.maskKnowing(texts);
      return (text) => withoutNames(mask(text));
    },
    sanitize: (log) => ({ blocks: (range) => anonymized(log, range) }),
    removed: () => [...redactor.removed(), ...removed],
  };
}
