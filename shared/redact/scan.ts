import { sum } from 'd3-array';
import type { BlockSource } from '../parse/block';
import { recordsOf } from '../parse/records-of';
import { countLineBreaks } from './chars';
import { InventoryBuilder } from './inventory-builder';
import { JobQueue, type HelperThread } from './job-queue';
import { NO_RULES, type Inventory, type KnownSecret, type UserRules } from './model';
import { PassageReader, type Passage } from './passages';
import { jobScanner, SCAN_TASK, unpackScan, type ScanJob, type ScanResult } from './scan-task';
import { withSurroundings } from './surroundings';

/** A hash of the code that scans, which the build makes. A stored scan of any other version is made again. */
export const SCAN_VERSION = import.meta.env.SCAN_VERSION as string;

export interface ScanOptions {
  rules?: UserRules;
  known?: KnownSecret[];
  /** Shares the work of a large log. */
  helper?: HelperThread;
}

/**
 * Finds the distinct secrets and identifiers of a log, in one pass. Each block is read as it stands, and once more by
 * passages where its records belong together.
 */
export async function scanLog(
  log: BlockSource,
  { rules = NO_RULES, known = [], helper }: ScanOptions = {},
): Promise<Inventory> {
  const inventory = new InventoryBuilder(rules.exceptions);
  const passages = new PassageReader();
  const jobs = new JobQueue(
    jobScanner(rules),
    helper && { thread: helper, open: () => helper.open(SCAN_TASK, rules), unpack: unpackScan },
  );

  async function takeResult(): Promise<void> {
    const [job, result] = await jobs.shift();
    inventory.addAll(result);
    const more = passagesAfter(job, result, passages);
    if (more.length > 0) pushPassages(more);
  }

  function pushPassages(more: Passage[]): void {
    jobs.push(
      more,
      sum(more, ({ text }) => text.length),
    );
  }

  try {
    for await (const surrounded of withSurroundings(log.blocks())) {
      jobs.push(surrounded, surrounded.block.text.length);
      while (jobs.isFull) await takeResult();
    }
    while (!jobs.isEmpty) await takeResult();
    pushPassages([...passages.end()]);
    await takeResult();
  } finally {
    jobs.close();
  }
  addOwnValues(inventory, rules, known);
  return { entries: inventory.entries(), rules };
}

/** Applies the words, exceptions and known values, which need no reading of the log. Aliases stay as they are. */
export function amended({ entries }: Inventory, rules: UserRules, known: KnownSecret[]): Inventory {
  const inventory = new InventoryBuilder(rules.exceptions, entries);
  addOwnValues(inventory, rules, known);
  return { entries: inventory.entries(), rules };
}

/** What one text gives away, as it stands and by its passages. */
export function scanText(text: string, rules: UserRules): ScanResult[] {
  const scan = jobScanner(rules);
  const passages = new PassageReader();
  const block = { text, firstLine: 1, lineCount: countLineBreaks(text) + 1, wrapWidth: null };
  const job = { before: '', block, after: '' };
  const result = scan(job);
  const more = [...passagesAfter(job, result, passages), ...passages.end()];
  return [result, scan(more)];
}

/** Most blocks hold nothing that spans records, and are never framed. */
function passagesAfter(job: ScanJob, { spansRecords }: ScanResult, passages: PassageReader): Passage[] {
  if (Array.isArray(job) || !(spansRecords || passages.isInPassage)) return [];
  return [...passages.read(recordsOf(job.block))];
}

function addOwnValues(inventory: InventoryBuilder, { words }: UserRules, known: KnownSecret[]): void {
  if (words.length + known.length === 0) return;
  // The log's own values are numbered first, so that their aliases do not depend on these.
  inventory.entries();
  for (const { value, reason } of [...words.map((word) => ({ value: word, reason: 'Your word' })), ...known])
    inventory.add({ value, reason, kind: 'custom', everywhere: true, sites: [], line: null });
}
