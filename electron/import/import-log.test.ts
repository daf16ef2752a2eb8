import { createHash } from 'node:crypto';
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { snappyUncompress } from 'hysnappy';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../shared/node/testing/temporary-folder';
import { runFrom } from '../../shared/case/run-columns';
import { fixtureText } from '../../shared/testing/fixtures';
import { runOf } from '../../shared/testing/runs';
import { importLog } from './import-log';
import { Outbox } from './outbox';
import { SourceFile } from './source-file';

const LOG = fixtureText('fail-tf-1.15.5');
const PATIENT = { timeout: 30_000 };
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

function fileOf(text) {
  const path = join(temporaryFolder(), 'log');
  writeFileSync(path, text);
  return path;
}

const textOf = ({ packed, utf8Length }) => String(Buffer.from(snappyUncompress(packed, utf8Length)));

function startImport(path, follow = null) {
  const stop = new AbortController();
  const store = {
    blocks: [],
    runs: [],
    latest: {},
    text: () => store.blocks.join(''),
    stop: () => stop.abort(),
  };
  const outbox = new Outbox((message) => {
    if (message.kind === 'block') store.blocks[message.index] = textOf(message.text);
    if (message.kind === 'run') store.runs[message.index] = runFrom(message.run.columns);
    store.latest[message.kind] = message;
    outbox.acknowledge(1);
  });
  store.ended = importLog({ paths: [path], follow }, outbox, stop.signal).then(() => outbox.waitForStore());
  return store;
}

function startFollowing(path, stored) {
  const lines = stored.trimEnd().split('\n').length;
  const sourceBytes = Buffer.byteLength(stored);
  return startImport(path, {
    sourceBytes,
    sha256: sha256(stored),
    lines,
    lastBlock: { index: 0, firstLine: 1 },
  });
}

test('sends the text, its trace and its hash', async () => {
  const store = startImport(fileOf(LOG));
  await store.ended;
  expect(store.text()).toBe(LOG);
  expect(store.runs).toEqual([runOf(LOG)]);
  expect(store.latest.source.source).toMatchObject({ sha256: sha256(LOG), followable: true });
});

test('a source that is removed while it is read is kept whole, and reported', async () => {
  const path = fileOf(LOG.repeat(4));
  const source = new SourceFile(path);
  let bytes = 0;
  for await (const chunk of source.read()) {
    rmSync(path, { force: true });
    bytes += chunk.length;
  }
  expect([bytes, source.ending]).toEqual([Buffer.byteLength(LOG) * 4, 'removed']);
});

test('following holds back a torn line, and ends with the trace of the whole file', async () => {
  const [early, late] = [0.2, 0.5].map((share) => LOG.indexOf('\n', LOG.length * share) + 1);
  const path = fileOf(LOG.slice(0, early + 9));
  const store = startFollowing(path, LOG.slice(0, early + 9));
  appendFileSync(path, LOG.slice(early + 9, late + 9));
  await expect.poll(() => store.text() === LOG.slice(0, late), PATIENT).toBe(true);
  await expect.poll(() => store.runs.length, PATIENT).toBe(1);

  appendFileSync(path, LOG.slice(late + 9));
  await expect.poll(() => store.text() === LOG, PATIENT).toBe(true);
  store.stop();
  await store.ended;
  expect(store.runs[0].spans).toEqual(runOf(LOG).spans);
  expect(store.latest.source.source.sha256).toBe(sha256(LOG));
});

test.each([
  ['truncated', ''],
  ['rewritten with more than it had', `other\n${LOG}`],
])('following ends when the file is %s', async (_, content) => {
  const path = fileOf(LOG);
  const store = startFollowing(path, LOG);
  await expect.poll(() => store.runs.length, PATIENT).toBe(1);
  writeFileSync(path, content);
  await store.ended;
  expect(store.latest.done.ending).toBe('rewritten');
  expect(store.text()).toBe(LOG);
});

test('a file that no longer starts as the case does is not followed', async () => {
  const store = startFollowing(fileOf(`other\n${LOG}`), LOG);
  await store.ended;
  expect(store.latest.failed.message).toContain('rewritten since this case was made');
  expect(store.blocks).toEqual([]);
});
