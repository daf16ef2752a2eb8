import { execSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { fromRoot } from '../../build/paths';
import { fixturePath } from '../../shared/testing/fixtures';
import { expectAppOpensLog } from './started-app';

let folder: string;
const run = (command: string, cwd = folder) => execSync(command, { cwd, encoding: 'utf8' });

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'walkbench 包 '));
  writeFileSync(join(folder, 'package.json'), '{}');
  copyFileSync(fixturePath('aws-tf-1.9.8'), join(folder, 'my log.gz'));
});
test.afterEach(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

async function expectInstallWorks(spec: string) {
  run(`npm install --no-audit --no-fund "${spec}"`);
  expect(run('npx --no walkbench summary "my log.gz"')).toContain('1.9.8');
  run('npx --no walkbench redact "my log.gz" -o "clean log.txt"');
  expect(readFileSync(join(folder, 'clean log.txt'), 'utf8')).toContain('REDACTED-');

  const cli = join(folder, 'node_modules/walkbench/dist/cli/walkbench.js');
  const args = [cli, 'open', '--profile', 'profile', '--remote-debugging-port', '0', 'my log.gz'];
  await expectAppOpensLog(process.execPath, args, join(folder, 'profile'), folder);
}

test('the tarball holds only the build, and works once installed', async () => {
  const report = run(`npm pack --json --pack-destination "${folder}"`, fromRoot());
  const [{ filename, files }] = JSON.parse(report.slice(report.search(/^\[$/m)));
  const others = files.map(({ path }) => path).filter((path) => !path.startsWith('dist/'));
  expect(others.sort()).toEqual(['LICENSE', 'README.md', 'package.json']);
  await expectInstallWorks(`./${filename}`);
});

test('the last commit works when installed from its git URL', async () => {
  await expectInstallWorks(`git+${pathToFileURL(fromRoot())}`);
});
