import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { fromRoot } from '../build/paths';
import { expect, fixturePath, test } from './testing/app';
import { storedRows } from './testing/store';

const { bin, version } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
const CLI = fromRoot(bin.walkbench);
const walkbench = (...args: string[]) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });

test('the built CLI tells its version, gives examples and refuses in one line', () => {
  expect(readFileSync(CLI, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
  expect(walkbench('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(walkbench('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') });
  for (const args of [['sumary'], ['summary'], ['open', 'no such file']]) {
    expect(walkbench(...args)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^walkbench: .+\n$/),
    });
  }
});

for (const [command, ...rest] of [
  ['search', 'e'],
  ['redact', '-o', '-'],
]) {
  test(`${command} ends quietly when its pipe is closed`, async () => {
    const child = spawn(process.execPath, [CLI, command, fixturePath('fail-tf-1.15.5'), ...rest]);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
  });
}

test('open hands its file to the running app', async ({ app }) => {
  expect(walkbench('open', '--profile', app.profile, fixturePath('cycle-tf-1.9.8')).status).toBe(0);
  await app.shown();
  expect(await storedRows(app, 'cases')).toMatchObject([{ name: 'cycle-tf-1.9.8.log.gz' }]);
});
