import './profile';
import { packBlock } from '../../../shared/case/pack-block';
import { blocksOf } from '../../../shared/parse/cut-blocks';
import { frameRecords } from '../../../shared/parse/frame';
import { packRun } from '../../../shared/case/stored-run';
import { runsOf } from '../../../shared/testing/runs';
import { storeMessages } from '../cases/case-writer';
import { addCase } from '../cases/cases';

const BLOCK_CHARS = 400;

/** A case in the store, in small blocks. Gives its id. */
export async function storedLog(text: string, fields = {}) {
  const id = crypto.randomUUID();
  const sizes = { lines: 0, bytes: 0, storedBytes: 0 };
  await addCase({ id, name: 'apply.log', status: 'ready', sha256: null, runs: [], ...sizes, ...fields });
  await growTo(id, text);
  return id;
}

export async function growTo(caseId: string, text: string) {
  const blocks = blocksOf(text, BLOCK_CHARS).map((block, index) => ({
    kind: 'block',
    index,
    wrapWidth: null,
    ...packBlock(frameRecords(block)),
  }));
  const runs = runsOf(text).map((run, index) => ({ kind: 'run', index, run: packRun(run) }));
  await storeMessages(caseId, [...blocks, ...runs]);
}
