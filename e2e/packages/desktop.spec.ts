import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fuses from '@electron/fuses';
import { expect, test } from '@playwright/test';
import { fromRoot } from '../../build/paths';
import { SANDBOX_FLAGS } from '../../cli/desktop/launch';
import { fixturePath } from '../../shared/testing/fixtures';
import { expectAppOpensLog } from './started-app';

const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
const [unpacked, program] = {
  darwin: [`mac${arch}`, 'Walkbench.app/Contents/MacOS/Walkbench'],
  win32: [`win${arch}-unpacked`, 'Walkbench.exe'],
}[process.platform as string] ?? [`linux${arch}-unpacked`, 'walkbench'];

test('the packaged app has its fuses set, and opens a log outside the checkout', async () => {
  execFileSync(process.execPath, ['--import', 'tsx', 'build/package.ts', 'dir'], {
    cwd: fromRoot(),
    stdio: 'inherit',
  });
  const folder = mkdtempSync(join(tmpdir(), 'walkbench 包 '));
  try {
    cpSync(fromRoot('release', unpacked), join(folder, 'app'), { recursive: true, verbatimSymlinks: true });
    const executable = join(folder, 'app', program);

    const [off, on] = [...'01'].map((digit) => digit.charCodeAt(0));
    expect(await fuses.getCurrentFuseWire(executable)).toMatchObject({
      [fuses.FuseV1Options.RunAsNode]: off,
      [fuses.FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
      [fuses.FuseV1Options.EnableNodeCliInspectArguments]: off,
      [fuses.FuseV1Options.OnlyLoadAppFromAsar]: on,
    });

    copyFileSync(fixturePath('aws-tf-1.9.8'), join(folder, 'журнал 1.log.gz'));
    const profile = join(folder, 'profile');
    const flags = [...SANDBOX_FLAGS, '--remote-debugging-port=0', `--user-data-dir=${profile}`];
    await expectAppOpensLog(executable, [...flags, 'журнал 1.log.gz'], profile, folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
});
