import { statSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { launch, type App } from '../e2e/testing/app';
import { lanes, showTimeline } from '../e2e/testing/timeline';
import type { Logs } from './inputs';
import { medianCost, memoryOf, quantile, report, reportTime, timed, watched, type Cost } from './measure';
import type { Peers } from './peers';
import { measureSearches } from './search';

const FRAMES = 150;
const MEMORY_POLL_MS = 500;

const logRows = (page: Page): Locator => page.getByRole('grid', { name: 'Log lines' }).locator('[data-line]');

const scanned = (page: Page): Promise<void> =>
  page.getByRole('button', { name: 'Secrets masked' }).waitFor({ timeout: 0 });

export async function measureApp(
  logs: Logs,
  filters: string[],
  peers: Peers,
  repeats: number,
): Promise<void> {
  const imports: Cost[] = [];
  while (imports.length < repeats - 1) imports.push(await withApp((app) => importCost(app, logs.big)));
  await withApp(async (app) => {
    const firstLines = timed(() => logRows(app.page).first().waitFor());
    imports.push(await importCost(app, logs.big));
    report('app, import', medianCost(imports), { name: 'lnav', cost: peers.lnavIndex });
    reportTime('app, first lines', await firstLines);
    reportTime('app, scan for secrets after the import', await timed(() => scanned(app.page)));
    await app.restart();
    const share = (await folderBytes(join(app.profile, 'IndexedDB'))) / statSync(logs.big).size;
    report('app, stored case', `${(share * 100).toFixed(1)}% of the log`);
    const reopen = timed(() => logRows(app.page).first().waitFor());
    await app.reopen(basename(logs.big));
    reportTime('app, reopen', await reopen);
    await measureSearches(app.page, filters);
    await measureScrolling('app, scroll', app.page);
  });
  await withApp(async (app) => {
    report('app, import one run of 100,000 visits', await importCost(app, logs.wide));
    await scanned(app.page);
    await showTimeline(app.page);
    await lanes(app.page).hover();
    await app.page.keyboard.down('Control');
    await reportFrames('app, zoom over 100,000 spans', app.page, (frame) =>
      app.page.mouse.wheel(0, frame % 50 < 25 ? -120 : 120),
    );
    await app.page.mouse.wheel(0, -120);
    await app.page.keyboard.up('Control');
    await reportFrames('app, pan over 100,000 spans', app.page, (frame) =>
      app.page.mouse.wheel(frame % 20 < 10 ? 20 : -20, 0),
    );
  });
  if (logs.huge) await measureHuge(logs.huge, medianCost(imports));
}

function measureHuge(log: string, smaller: Cost): Promise<void> {
  return withApp(async (app) => {
    report('app, import ten times the size', await importCost(app, log), { name: 'import', cost: smaller });
    await scanned(app.page);
    await measureScrolling('app, ten times: scroll', app.page);
  });
}

async function withApp<Result>(work: (app: App) => Promise<Result>): Promise<Result> {
  const app = await launch();
  return work(app).finally(() => app.close());
}

/** Memory is the proportional set size of all the app's processes, so that shared pages count once. */
function importCost(app: App, log: string): Promise<Cost> {
  const memory = async (): Promise<number> => {
    const pids = await app.electron
      .evaluate((electron) => electron.app.getAppMetrics().map(({ pid }) => pid))
      .catch(() => []);
    const sizes = await Promise.all(pids.map((pid) => memoryOf(pid, 'smaps_rollup', 'Pss')));
    return sizes.reduce((sum, size) => sum + size, 0);
  };
  const stored = app.page.locator('html[data-cases="idle"]:not([data-open-case=""])');
  const work = async (): Promise<void> => {
    await app.choose(log);
    await stored.waitFor({ state: 'attached', timeout: 0 });
  };
  return watched(work, memory, MEMORY_POLL_MS);
}

async function measureScrolling(work: string, page: Page): Promise<void> {
  await logRows(page).first().hover();
  await reportFrames(`${work} by wheel`, page, () => page.mouse.wheel(0, 400));
  await reportFrames(`${work} by leaps`, page, () => page.mouse.wheel(0, 400_000));
}

/** The page's own time for each step: script, style, layout and drawing. */
async function reportFrames(work: string, page: Page, step: (frame: number) => Promise<void>): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const busySeconds = async (): Promise<number> =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      ?.value ?? NaN;
  const frames: number[] = [];
  while (frames.length < FRAMES) {
    const before = await busySeconds();
    await step(frames.length);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    frames.push((await busySeconds()) - before);
  }
  reportTime(`${work}, 95% of frames`, quantile(frames, 0.95));
}

async function folderBytes(folder: string): Promise<number> {
  const names = await readdir(folder, { recursive: true });
  const files = await Promise.all(names.map((name) => stat(join(folder, name))));
  return files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
}
