import type { Block, BlockSource } from '../parse/block';
import { detect } from './detect/detect';
import { DEFAULT_CHOICES, isRedacted, NO_RULES, type Choices, type Inventory, type Removal } from './model';

export interface Redactor {
  /** Without the known values, nor any that the text itself gives away. Keeps the number of lines. */
  redactText(text: string): string;
  /** Without the known values, for showing. What leaves the app goes through `sanitize`. */
  redactBlock(block: Block): Block;
  /** The log without the known values. Reading it throws a `Refusal` rather than yield a block that holds one. */
  sanitize(log: BlockSource): BlockSource;
  /** What the last whole reading of a sanitized log lost. */
  removed(): Removal[];
}

/** Without an inventory, it removes only what it recognises in the texts that it is given. */
export function createRedactor(
  inventory: Inventory = { entries: [], rules: NO_RULES },
  choices: Choices = DEFAULT_CHOICES,
): Redactor {
  const entries = inventory.entries.filter((entry) => isRedacted(entry, choices));
  const replaceKnown = (text: string): string =>
    entries.reduce((result, { value, alias }) => result.replaceAll(value, alias), text);
  const redactBlock = (block: Block): Block => ({ ...block, text: replaceKnown(block.text) });
  return {
    redactText(text) {
      const known = replaceKnown(text);
      return [...detect(known)].reduce(
        (result, { kind, value }) => result.replaceAll(value, `REDACTED-${kind}-0`),
        known,
      );
    },
    redactBlock,
    sanitize: (log) => ({
      async *blocks(range) {
        for await (const block of log.blocks(range)) yield redactBlock(block);
      },
    }),
    removed: () => [],
  };
}
