import { z } from 'zod';
import { lastLineOf } from '../../../shared/parse/block';
import type { Inventory } from '../../../shared/redact/model';
import { SCAN_VERSION } from '../../../shared/redact/scan';
import { Refusal } from '../../../shared/base/refusal';
import { caseLog } from '../cases/case-log';
import { storedCase } from '../cases/cases';
import { caseEvents } from '../cases/events';
import { page } from '../page';
import { setting } from '../profile/settings';
import { unpackInventory, type PackedInventory } from './packed-inventory';
import { savedRules } from './settings';
import { TrailingScan, type ScanRules } from './trailing-scan';

export interface CaseScan {
  inventory: Inventory;
  /** A log that is being followed may have grown past this. */
  lastLine: number;
  version: string;
}

/** Kept with the case, so that it is masked from the moment it reopens. */
const savedScan = setting<(Omit<CaseScan, 'inventory'> & { packed: PackedInventory }) | null>(
  'redaction.scan',
  z.object({
    packed: z.custom<PackedInventory>((packed) => packed !== undefined),
    lastLine: z.number(),
    version: z.literal(SCAN_VERSION),
  }),
  null,
);

interface RunningScan {
  done: Promise<void>;
  reading?: TrailingScan;
}

const latest = new Map<string, Promise<CaseScan | null>>();
const running = new Map<string, RunningScan>();
/** Of the cases that are being imported. The first to want a scan of the case takes it over. */
const trailing = new Map<string, TrailingScan>();

caseEvents.on('deleted', (caseId) => {
  latest.delete(caseId);
  running.delete(caseId);
  stopTrailing(caseId);
});

/** Whatever has been found so far, without waiting for a scan. */
export function latestScan(caseId: string): Promise<CaseScan | null> {
  const scan = latest.get(caseId) ?? loadScan(caseId);
  latest.set(caseId, scan);
  return scan;
}

async function loadScan(caseId: string): Promise<CaseScan | null> {
  const saved = await savedScan.get(caseId);
  return (
    saved && { inventory: unpackInventory(saved.packed), lastLine: saved.lastLine, version: saved.version }
  );
}

/** From 0 to 1, or null while no scan runs. */
export function scanProgress(caseId: string): number | null {
  return running.get(caseId)?.reading?.share ?? null;
}

/** Call when an import has stored blocks. They are scanned while it goes on. */
export function scanArrived(caseId: string): void {
  const reading = trailing.get(caseId) ?? new TrailingScan(caseId, scanRules(caseId));
  trailing.set(caseId, reading);
  reading.lookAgain();
}

export function stopTrailing(caseId: string): void {
  takeTrailing(caseId)?.abandon();
}

function takeTrailing(caseId: string): TrailingScan | undefined {
  const reading = trailing.get(caseId);
  trailing.delete(caseId);
  return reading;
}

/** A scan of at least the lines that are stored now, by the patterns and names that are saved now. */
export function currentScan(caseId: string): Promise<CaseScan> {
  return scanByCurrentRules(caseId, { mayLag: false });
}

/** For review on screen. The scan of a followed log is always a little behind, and catches up by itself. */
export async function recentScan(caseId: string): Promise<CaseScan> {
  return scanByCurrentRules(caseId, { mayLag: (await storedCase(caseId)).status === 'following' });
}

async function scanByCurrentRules(caseId: string, { mayLag }: { mayLag: boolean }): Promise<CaseScan> {
  const last = (await caseLog(caseId).summaries()).at(-1);
  const lastLine = last ? lastLineOf(last) : 0;
  for (;;) {
    const [rules, scan] = await Promise.all([scanRules(caseId), latestScan(caseId)]);
    if (scan && (mayLag || scan.lastLine >= lastLine) && areAlike(scan.inventory.rules, rules)) return scan;
    await (running.get(caseId) ?? startScan(caseId, rules)).done;
  }
}

/** Words, exceptions and files are left out: they change an inventory without another reading of the log. */
async function scanRules(caseId: string): Promise<ScanRules> {
  const { patterns, names } = await savedRules.get(caseId);
  return { patterns, names };
}

function areAlike(a: ScanRules, b: ScanRules): boolean {
  return JSON.stringify([a.patterns, a.names]) === JSON.stringify([b.patterns, b.names]);
}

function startScan(caseId: string, rules: ScanRules): RunningScan {
  const done = readingBy(caseId, rules).then(async (reading) => {
    job.reading = reading;
    const { packed, lastLine } = await reading.finish();
    if (running.get(caseId) !== job) throw new Refusal('The case was deleted.');
    const extent = { lastLine, version: SCAN_VERSION };
    latest.set(caseId, Promise.resolve({ inventory: unpackInventory(packed), ...extent }));
    void page.caseScanned(caseId);
    await savedScan.set({ packed, ...extent }, caseId);
  });
  const job: RunningScan = { done: done.finally(() => running.delete(caseId)) };
  running.set(caseId, job);
  return job;
}

/** The one that trails the import, unless the rules have changed since it began. */
async function readingBy(caseId: string, rules: ScanRules): Promise<TrailingScan> {
  const begun = takeTrailing(caseId);
  if (begun && areAlike(await begun.rules, rules)) return begun;
  begun?.abandon();
  return new TrailingScan(caseId, Promise.resolve(rules));
}
