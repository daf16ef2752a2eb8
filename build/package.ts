import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build, Platform, type Configuration } from 'electron-builder';
import { announce, findOnPath } from '../cli/desktop/run';
import { electronRuntime } from '../cli/desktop/runtime';
import { installPackages } from '../cli/desktop/system-packages';
import { version as officialVersion } from '../node_modules/electron/package.json';
import manifest from '../package.json';
import { bundleApp } from './bundle';
import { configuration } from './electron-builder';
import { fromRoot } from './paths';
import { runScript } from './script';

/** The other Linux targets download their tools from where Electron's own download is. */
const OFFLINE_TARGETS = ['dir', 'tar.gz'];

/** electron-builder refuses a package that depends on Electron, as ours must for `walkbench open`. */
async function stageApp(folder: string): Promise<void> {
  const { name, productName, version, description, license, author, type, main } = manifest;
  const staged = { name, productName, version, description, license, author, type, main };
  // A deb must name a home page, and the project has none but the repository that it is built from.
  const linux = { desktopName: `${name}.desktop`, homepage: process.env.WALKBENCH_HOMEPAGE ?? 'about:blank' };
  await writeFile(join(folder, 'package.json'), JSON.stringify({ ...staged, ...linux }));
  for (const part of ['dist/electron', 'dist/renderer', 'dist/sample.log.gz', 'LICENSE']) {
    await cp(fromRoot(part), join(folder, part), { recursive: true });
  }
}

async function offlineRuntime(executable: string): Promise<Configuration> {
  if (process.platform === 'linux' && !process.env.ELECTRON_BUILDER_7ZIP_PATH) {
    if (!findOnPath('7zz')) installPackages(['7zip']);
    process.env.ELECTRON_BUILDER_7ZIP_PATH = findOnPath('7zz');
  }
  const electronDist = dirname(executable);
  return { electronDist, electronVersion: (await readFile(join(electronDist, 'version'), 'utf8')).trim() };
}

await runScript(async () => {
  const { executable, official } = electronRuntime();
  const asked = process.argv.slice(2);
  const targets = asked.length > 0 || official ? asked : OFFLINE_TARGETS;
  if (targets !== asked)
    announce(`Without Electron's official download, building only ${targets.join(' and ')}.`);
  const runtime = official ? { electronVersion: officialVersion } : await offlineRuntime(executable);

  await bundleApp();
  const projectDir = await mkdtemp(join(tmpdir(), 'walkbench-stage-'));
  try {
    await stageApp(projectDir);
    await build({
      projectDir,
      targets: Platform.current().createTarget(targets),
      publish: 'never',
      config: { ...configuration, ...runtime },
    });
  } finally {
    await rm(projectDir, { recursive: true, force: true });
  }
  return 0;
});
