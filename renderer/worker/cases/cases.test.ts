import '../testing/profile';
import { beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import { packBlock } from '../../../shared/case/pack-block';
import { blocksOf } from '../../../shared/parse/cut-blocks';
import { frameRecords } from '../../../shared/parse/frame';
import { fixtureText } from '../../../shared/testing/fixtures';
import { runOf } from '../../../shared/testing/runs';
import { caseLog } from './case-log';
import { caseRun } from './case-runs';
import { storeMessages } from './case-writer';
import { addCase as addRow, changeCase, deleteCase, listCases, storedCase } from './cases';
import { sealedRows } from '../profile/database';
import { destroyKey, vaultOf } from '../profile/vaults';
import { recover } from './recover';
import { tracedCase } from './retrace';
import { setting } from '../profile/settings';

const LOG = fixtureText('cycle-tf-1.9.8');

const messagesOf = (text) =>
  blocksOf(text, 4000).map((block, index) => {
    return { kind: 'block', index, wrapWidth: null, ...packBlock(frameRecords(block)) };
  });

async function addCase(id, text, status = 'ready') {
  await addRow({ id, name: id, createdAt: 0, lines: 0, bytes: 0, storedBytes: 0, traceVersion: 0, runs: [] });
  await storeMessages(id, messagesOf(text));
  await changeCase(id, { status });
}

async function textOf(id, range) {
  let text = '';
  for await (const block of caseLog(id).blocks(range)) text += block.text;
  return text;
}

beforeEach(async () => {
  for (const { id } of await listCases()) await deleteCase(id);
});

test('a case gives back its text, whole or by range', async () => {
  await addCase('a', LOG);
  expect(await textOf('a')).toBe(LOG);
  const part = await textOf('a', { first: 100, last: 100 });
  expect(part).toContain(LOG.split('\n')[99]);
  expect(part.length).toBeLessThan(LOG.length / 3);
});

test('a last block that grows is read afresh, and counted once', async () => {
  await addCase('a', 'one\n');
  await caseLog('a').block(0);
  await caseLog('a').summaries();
  await storeMessages('a', [...messagesOf('one\ntwo\n'), ...messagesOf('one\ntwo\nthree\n')]);
  expect(await textOf('a', { first: 3, last: 3 })).toBe('one\ntwo\nthree\n');
  expect(await storedCase('a')).toMatchObject({ lines: 3, bytes: 14 });
});

test("an older parser's case is traced again from its blocks", async () => {
  await addCase('a', LOG);
  expect((await tracedCase('a')).runs).toMatchObject([{ version: '1.9.8', outcome: 'failed' }]);
  expect((await caseRun('a', 0)).spans).toEqual(runOf(LOG).spans);
});

test('after a crash, an import is discarded unless it has notes, and a followed case is kept', async () => {
  for (const status of ['ready', 'importing', 'following']) await addCase(status, 'one\n', status);
  await addCase('noted', 'one\n', 'importing');
  await (await vaultOf('noted')).put({ kind: 'note', key: 'n', value: { text: 'mine' } });
  await addCase('half deleted', 'one\n');
  await destroyKey('half deleted');

  expect(await recover()).toEqual([
    { name: 'importing', isKept: false },
    { name: 'noted', isKept: true },
  ]);
  expect(await listCases()).toMatchObject([
    { id: 'ready' },
    { id: 'following', status: 'ready' },
    { name: 'noted (partly imported)', status: 'ready' },
  ]);
  expect(await (await sealedRows()).orderBy('caseId').uniqueKeys()).toEqual(['following', 'noted', 'ready']);
});

test('two changes of a case at once both hold', async () => {
  await addCase('a', 'one\n');
  await Promise.all([storeMessages('a', messagesOf('one\ntwo\n')), changeCase('a', { name: 'renamed' })]);
  expect(await storedCase('a')).toMatchObject({ name: 'renamed', lines: 2 });
});

test('a setting goes with its case, and one of another shape reads as the fallback', async () => {
  const width = setting('width', z.number(), 0);
  await addCase('a', 'one\n');
  await Promise.all([width.set(1), width.set(2, 'a')]);
  expect([await width.get(), await width.get('a')]).toEqual([1, 2]);
  expect(await setting('width', z.string(), 'wide').get()).toBe('wide');
  await deleteCase('a');
  expect([await width.get(), await width.get('a')]).toEqual([1, 0]);
});
