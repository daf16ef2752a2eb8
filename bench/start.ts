import { createRequire } from 'node:module';
import { bundleApp, bundleCli } from '../build/bundle';
import { fromRoot } from '../build/paths';
import { runScript } from '../build/script';
import { prepareElectron, runOnDisplay } from '../cli/desktop/launch';

await runScript(async () => {
  const executable = prepareElectron();
  await bundleCli();
  await bundleApp();
  const tsx = createRequire(import.meta.url).resolve('tsx/cli');
  return runOnDisplay(process.execPath, [tsx, fromRoot('bench/bench.ts'), ...process.argv.slice(2)], {
    WALKBENCH_ELECTRON: executable,
  });
});
