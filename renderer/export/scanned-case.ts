import type { CaseManifest } from '../../shared/export/case-manifest';
import { firstLines } from '../../shared/export/first-lines';
import { lastLineOf, type BlockSource } from '../../shared/parse/block';
import type { Redactor } from '../../shared/redact/redactor';
import { Refusal } from '../../shared/refusal';
import { service as notes } from '../notes/service';
import { caseRedactor } from '../secrets/case-redactor';
import { caseLog } from '../store/case-log';
import { storedCase } from '../store/cases';

interface ScannedCase {
  manifest: CaseManifest;
  log: BlockSource;
  lineCount: number;
  redactor: Redactor;
}

/** What every export starts from: a stored case, with only the lines that its redactor's scan has covered. */
export async function scannedCase(caseId: string): Promise<ScannedCase> {
  const { name, sha256, status } = await storedCase(caseId);
  if (status === 'importing')
    throw new Refusal('The log is still being imported. Export it when that is done.');

  // Counted before the redactor is asked for, so that its scan covers them all.
  const lastBlock = (await caseLog(caseId).summaries()).at(-1);
  const lineCount = lastBlock ? lastLineOf(lastBlock) : 0;
  const redactor = await caseRedactor(caseId);
  const manifest = { name, sourceSha256: sha256, ...(await notes.annotations(caseId)) };
  return { manifest, log: firstLines(caseLog(caseId), lineCount), lineCount, redactor };
}
