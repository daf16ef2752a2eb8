import { sum } from 'd3-array';
import { wrap } from 'comlink';
import { Refusal } from '../../../shared/base/refusal';
import { caseLog } from '../cases/case-log';
import { caseEvents } from '../cases/events';
import { caseIsGone } from '../profile/vault';
import { vaultOf } from '../profile/vaults';
import { scannerWith, type Scanner, type StoredBlocks } from './scanner';

/** A smaller log is read sooner than a worker starts. */
const LEAST_CHARS_FOR_A_THREAD = 8_000_000;

const threads = new Map<Worker, { caseId: string; end: (reason: Error) => void }>();

caseEvents.on('deleted', (deleted) => {
  for (const { caseId, end } of threads.values()) if (caseId === deleted) end(caseIsGone());
});

export async function needsThread(caseId: string): Promise<boolean> {
  return sum(await caseLog(caseId).summaries(), ({ chars }) => chars) >= LEAST_CHARS_FOR_A_THREAD;
}

/** Reads a large log in a worker of its own, which leaves this one free for the page and gives its memory back. */
export async function withScanner<Result>(
  caseId: string,
  work: (scanner: Scanner, log: StoredBlocks) => Promise<Result>,
): Promise<Result> {
  const [{ access }, summaries] = await Promise.all([vaultOf(caseId), caseLog(caseId).summaries()]);
  const log = { access, blockCount: summaries.length };
  if (!(await needsThread(caseId))) return work(scannerWith(), log);

  const worker = new Worker(new URL('./scan.worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise<Result>((resolve, reject) => {
      threads.set(worker, { caseId, end: reject });
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Refusal('The scan stopped unexpectedly.'));
      };
      work(wrap<Scanner>(worker), log).then(resolve, reject);
    });
  } finally {
    threads.delete(worker);
    worker.terminate();
  }
}
