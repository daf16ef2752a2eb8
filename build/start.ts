import { launchApp } from '../cli/desktop/launch';
import { bundleApp } from './bundle';
import { fromRoot } from './paths';
import { runScript } from './script';

await runScript(async () => {
  await bundleApp();
  return launchApp(fromRoot(), process.argv.slice(2));
});
