import { createRequire } from 'node:module';
import { prepareElectron, runOnDisplay } from '../cli/desktop/launch';
import { bundleApp, bundleCli } from './bundle';
import { runScript } from './script';

await runScript(async () => {
  const executable = prepareElectron();
  await bundleCli();
  await bundleApp();
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  return runOnDisplay(process.execPath, [playwright, 'test', ...process.argv.slice(2)], {
    WALKBENCH_ELECTRON: executable,
  });
});
