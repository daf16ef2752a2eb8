import { linkSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from './testing/temporary-folder';
import { writeFileAtomically } from './write-file';

function* failingAfter(text, error) {
  yield text;
  throw error;
}

test('writes text and bytes, and leaves nothing else', async () => {
  const folder = temporaryFolder();
  await writeFileAtomically(join(folder, 'out'), ['é', Uint8Array.of(33)]);
  expect(readdirSync(folder)).toEqual(['out']);
  expect(readFileSync(join(folder, 'out'), 'utf8')).toBe('é!');
});

test('a failure half way keeps the earlier file', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'out'), 'earlier');
  await expect(
    writeFileAtomically(join(folder, 'out'), failingAfter('half', new Error('no'))),
  ).rejects.toThrow('no');
  expect(readdirSync(folder)).toEqual(['out']);
  expect(readFileSync(join(folder, 'out'), 'utf8')).toBe('earlier');
});

test('names the cause when it cannot write', async () => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'taken'));
  const full = Object.assign(new Error('write'), { code: 'ENOSPC' });
  await expect(writeFileAtomically(join(folder, 'no', 'out'), ['x'])).rejects.toThrow(
    'folder does not exist',
  );
  await expect(writeFileAtomically(join(folder, 'taken'), ['x'])).rejects.toThrow('it is a folder');
  await expect(writeFileAtomically(join(folder, 'out'), failingAfter('x', full))).rejects.toThrow(
    'disk is full',
  );
  expect(readdirSync(folder)).toEqual(['taken']);
});

test('never replaces the source, under any of its names', async () => {
  const folder = temporaryFolder();
  const [source, link] = [join(folder, 'source'), join(folder, 'link')];
  writeFileSync(source, 'log');
  linkSync(source, link);
  for (const path of [source, link]) {
    await expect(writeFileAtomically(path, ['x'], { sources: [source] })).rejects.toThrow(
      'Choose another name',
    );
  }
  expect(readFileSync(source, 'utf8')).toBe('log');
});

test.runIf(process.platform !== 'win32')('a private file stays private when it is replaced', async () => {
  const path = join(temporaryFolder(), 'private');
  writeFileSync(path, 'x', { mode: 0o600 });
  await writeFileAtomically(path, ['y']);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});
