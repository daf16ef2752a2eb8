import type { BlockSource } from '../parse/block';
import { detect } from './detect/detect';
import { NO_RULES, type Entry, type Inventory, type KnownSecret, type UserRules } from './model';

export interface ScanOptions {
  rules?: UserRules;
  known?: KnownSecret[];
}

/** Finds the distinct secrets and identifiers of a log, in one pass. */
export async function scanLog(log: BlockSource, { rules = NO_RULES }: ScanOptions = {}): Promise<Inventory> {
  const entries = new Map<string, Entry>();
  for await (const block of log.blocks()) {
    for (const { kind, value } of detect(block.text)) {
      if (entries.has(value)) continue;
      const alias = `REDACTED-${kind}-${entries.size + 1}`;
      entries.set(value, {
        value,
        kind,
        alias,
        reason: kind,
        line: block.firstLine,
        everywhere: true,
        sites: [],
      });
    }
  }
  return { entries: [...entries.values()], rules };
}
