import type { LeftOut } from '../../../shared/case/sources';
import type { ImportMessage } from '../../../shared/ipc/import-messages';
import { lastLineOf } from '../../../shared/parse/block';
import { bytesOfColumns } from '../../../shared/case/run-columns';
import type { Case } from '../../common/case';
import type { Entry } from '../profile/vault';
import { vaultOf } from '../profile/vaults';
import { caseLog } from './case-log';
import { recentRuns } from './case-runs';
import { editCase } from './cases';
import { caseEvents } from './events';

type MessageOf<Kind> = Extract<ImportMessage, { kind: Kind }>;

/** Stores an import's messages in one transaction, so that a case's row never promises what a crash lost. */
export async function storeMessages(caseId: string, messages: ImportMessage[]): Promise<void> {
  const blocks = latestOf(messages.filter((message) => message.kind === 'block'));
  const runs = latestOf(messages.filter((message) => message.kind === 'run'));
  await editCase(caseId, async (row) => {
    const entries: Entry[] = [];
    for (const block of blocks) entries.push(...(await addBlock(row, block)));
    for (const run of runs) entries.push(await addRun(row, run));
    for (const message of messages) {
      if (message.kind === 'source') Object.assign(row, message.source);
      if (message.kind === 'manifest') entries.push(...(await addManifest(row, message.manifest)));
      if (message.kind === 'left-out') addLeftOut(row, message.leftOut);
    }
    return entries;
  });
  caseLog(caseId).update(blocks);
  for (const { index } of runs) recentRuns.forget([caseId, index]);
  caseEvents.emit('grew', caseId);
}

function latestOf<Message extends { index: number }>(messages: Message[]): Message[] {
  return [...new Map(messages.map((message) => [message.index, message])).values()];
}

async function addBlock(
  row: Case,
  { index, summary, wrapWidth, file, text }: MessageOf<'block'>,
): Promise<Entry[]> {
  const { firstLine, lineCount } = summary;
  if (firstLine <= row.lines) {
    const vault = await vaultOf(row.id);
    row.storedBytes -= (await vault.get('block', index))?.packed.length ?? 0;
    row.bytes -= (await vault.get('summary', index))?.chars ?? 0;
  }
  if (file) {
    // When a log is added to a case that was one file, that file becomes the first of a list.
    row.files ??= file.source > 0 ? [{ name: row.sourceName, firstLine: 1 }] : [];
    row.files[file.source] ??= { name: file.name, firstLine };
    if (file.source > 0) Object.assign(row, { followable: false, sha256: null });
  }
  row.storedBytes += text.packed.length;
  row.bytes += summary.chars;
  row.lines = lastLineOf(summary);
  return [
    { kind: 'summary', key: index, value: summary },
    { kind: 'block', key: index, value: { source: file?.source, firstLine, lineCount, wrapWidth, ...text } },
  ];
}

async function addRun(row: Case, { index, run: { heading, columns } }: MessageOf<'run'>): Promise<Entry> {
  const replaced = index < row.runs.length && (await (await vaultOf(row.id)).get('trace', index));
  row.storedBytes += bytesOfColumns(columns) - (replaced ? bytesOfColumns(replaced) : 0);
  row.runs[index] = heading;
  return { kind: 'trace', key: index, value: columns };
}

async function addManifest(row: Case, manifest: MessageOf<'manifest'>['manifest']): Promise<Entry[]> {
  const { name, sourceSha256, notes, dismissed } = manifest;
  if (name) Object.assign(row, { name, sourceName: name });
  Object.assign(row, { sha256: sourceSha256 ?? row.sha256, followable: false });
  const earlier = await (await vaultOf(row.id)).get('setting', 'dismissed');
  return [
    ...notes.map((note): Entry => ({ kind: 'note', key: note.id, value: note })),
    { kind: 'setting', key: 'dismissed', value: [earlier ?? [], dismissed].flat() },
  ];
}

export function addLeftOut(row: Case, { passedOver, damaged }: LeftOut): void {
  row.leftOut = {
    passedOver: (row.leftOut?.passedOver ?? 0) + passedOver,
    damaged: [...(row.leftOut?.damaged ?? []), ...damaged],
  };
}
