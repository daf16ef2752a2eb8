import type { ImportEnding, ImportMessage } from '../../../shared/ipc/import-messages';
import type { ChosenFile } from '../../../shared/ipc/requests';
import { Refusal } from '../../../shared/base/refusal';
import { TRACE_VERSION } from '../../../shared/trace/builder';
import { NOT_TRACED, type Case } from '../../common/case';
import { caseLog } from '../cases/case-log';
import { addCase, changeCase, storedCase } from '../cases/cases';
import { abandonAdding, abandonImport } from '../cases/recover';
import { findVault } from '../profile/vaults';
import { writeIfRoom } from '../profile/disk-space';
import { caseEvents } from '../cases/events';
import { page } from '../page';
import { Reading } from './reading';
import { tracedCase } from '../cases/retrace';

export const readings = new Map<string, Reading>();

/** Makes a case of the file, or leaves nothing behind but what has notes. Gives null if it was cancelled. */
export async function importFile(
  { id, name }: ChosenFile,
  onProgress: (bytesRead: number) => unknown,
): Promise<ImportEnding | null> {
  const reading = new Reading({ id, follow: null });
  readings.set(id, reading);
  let ending: ImportEnding | null = null;
  try {
    await writeIfRoom(() => addCase(emptyCase(id, name)));
    const reached = await reading.run(reporter(id, onProgress));
    if (reached) await finish(id);
    return (ending = reached);
  } finally {
    readings.delete(id);
    // The first failure is the one to report. What cannot be deleted now goes at the next start.
    if (!ending && (await abandonImport(id).catch(() => false))) caseEvents.emit('imported', id);
  }
}

/** Puts more logs at the end of a case, which moves none of its lines or notes. Gives null if it was cancelled. */
export async function addFiles(
  caseId: string,
  { id }: ChosenFile,
  onProgress: (bytesRead: number) => unknown,
): Promise<ImportEnding | null> {
  const { files, lines, runs } = await tracedCase(caseId);
  const blocks = (await caseLog(caseId).summaries()).length;
  if (readings.has(caseId)) throw new Refusal('Stop following the log first.');
  const after = { caseId, sources: files?.length ?? 1, blocks, lines, runs: runs.length };
  const reading = new Reading({ id, follow: null, after });
  readings.set(caseId, reading);
  let ending: ImportEnding | null = null;
  try {
    await changeCase(caseId, { status: 'adding' });
    return (ending = await reading.run(reporter(caseId, onProgress)));
  } finally {
    readings.delete(caseId);
    if (!ending && (await findVault(caseId)) && (await storedCase(caseId)).lines > lines)
      await abandonAdding(caseId);
    await finish(caseId);
  }
}

function reporter(
  caseId: string,
  onProgress: (bytesRead: number) => unknown,
): (stored: ImportMessage[]) => void {
  return (stored) => {
    const block = stored.findLast((message) => message.kind === 'block');
    if (block) {
      caseEvents.emit('arrived', caseId);
      onProgress(block.bytesRead);
    }
    void page.caseChanged(caseId);
  };
}

/** Adds to a case what is written to its source, until it is stopped. Whatever happens, the case stays whole. */
export async function follow(id: string): Promise<ImportEnding | null> {
  const { sourceBytes, sha256, lines, followable } = await tracedCase(id);
  const summaries = await caseLog(id).summaries();
  const firstLine = summaries.at(-1)?.firstLine;
  if (!followable || !sha256 || !firstLine || readings.has(id))
    throw new Refusal('This log cannot be followed.');
  const lastBlock = { index: summaries.length - 1, firstLine };
  const reading = new Reading({ id, follow: { sourceBytes, sha256, lines, lastBlock } });
  readings.set(id, reading);
  try {
    await changeCase(id, { status: 'following' });
    return await reading.run(() => void page.caseChanged(id));
  } catch (error) {
    if ((await storedCase(id)).lines > lines) await changeCase(id, { traceVersion: NOT_TRACED });
    throw error;
  } finally {
    readings.delete(id);
    await finish(id);
  }
}

function emptyCase(id: string, name: string): Case {
  return {
    id,
    name,
    createdAt: Date.now(),
    status: 'importing',
    sourceName: name,
    sourceBytes: 0,
    sha256: null,
    followable: false,
    lines: 0,
    bytes: 0,
    storedBytes: 0,
    traceVersion: TRACE_VERSION,
    runs: [],
  };
}

async function finish(id: string): Promise<void> {
  if (!(await findVault(id))) return;
  await changeCase(id, { status: 'ready' });
  caseEvents.emit('imported', id);
}
