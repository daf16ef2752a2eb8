import { diagnose } from '../../shared/diagnose/diagnose';
import type { DiagnosedRun } from '../../shared/diagnose/model';
import { Refusal } from '../../shared/refusal';
import { unpackRun } from '../../shared/storage/stored-run';
import { db } from './database';
import { caseEvents } from './events';
import { RecentCache } from './recent-cache';

/** The run on screen, and the one that it is compared with. */
const CACHED_RUNS = 2;

export const recentRuns = new RecentCache<DiagnosedRun>(CACHED_RUNS);
caseEvents.on('deleted', () => recentRuns.clear());

/** With the log's secrets in it. */
export function caseRun(caseId: string, index: number): Promise<DiagnosedRun> {
  return recentRuns.get([caseId, index], () => loadRun(caseId, index));
}

/** Masks the string table before the diagnosis, which therefore cannot quote what the mask hides. */
export async function loadRun(
  caseId: string,
  index: number,
  mask?: (text: string) => string,
): Promise<DiagnosedRun> {
  const row = await db.traces.get([caseId, index]);
  if (!row) throw new Refusal('This run is no longer stored.');
  const run = unpackRun(row.columns, mask);
  return { run, diagnosis: diagnose(run) };
}
