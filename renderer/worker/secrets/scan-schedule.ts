import { isBeingImported } from '../../common/case';
import { storedCase } from '../cases/cases';
import { caseEvents } from '../cases/events';
import { markIfSanitized } from '../cases/mark-sanitized';
import { currentScan, scanArrived, stopTrailing } from './case-scan';

/** A log that is being followed is scanned again only after a pause this many times as long as the last scan. */
const PAUSE = { factor: 5, leastMs: 2000 };

const lastScanMs = new Map<string, number>();
const pausing = new Set<string>();

/** Keeps each case's scan up to date, whatever the page shows. */
export function scheduleScans(): void {
  caseEvents.on('opened', (caseId) => void scan(caseId));
  caseEvents.on('arrived', scanArrived);
  caseEvents.on('imported', (caseId) => void scan(caseId));
  caseEvents.on('imported', (caseId) => void markIfSanitized(caseId).catch(() => {}));
  caseEvents.on('grew', (caseId) => void scanAfterPause(caseId));
  caseEvents.on('deleted', (caseId) => lastScanMs.delete(caseId));
}

async function scan(caseId: string): Promise<void> {
  const started = Date.now();
  try {
    if (isBeingImported(await storedCase(caseId))) return;
    await currentScan(caseId);
    // One is left if a scan of the last block was asked for before its arrival was told. Following replaces that block.
    stopTrailing(caseId);
    lastScanMs.set(caseId, Date.now() - started);
  } catch {
    // Whatever needs the scan tries it again, and reports the failure.
  }
}

async function scanAfterPause(caseId: string): Promise<void> {
  if (pausing.has(caseId)) return;
  pausing.add(caseId);
  const pauseMs = Math.max(PAUSE.leastMs, (lastScanMs.get(caseId) ?? 0) * PAUSE.factor);
  await new Promise((resolve) => setTimeout(resolve, pauseMs));
  pausing.delete(caseId);
  await scan(caseId);
}
