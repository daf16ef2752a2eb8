import { statSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { launch, type App } from '../e2e/testing/app';
import { lanes, showTimeline } from '../e2e/testing/timeline';
import { reportFrames, reportLongestFrame } from './frames';
import { drag, pan, scroll, zoom } from './gestures';
import type { Logs } from './inputs';
import {
  compare,
  memoryOf,
  quantile,
  report,
  reportCost,
  reportTime,
  timed,
  watched,
  type Cost,
  type Trial,
} from './measure';
import type { Peers } from './peers';
import { goToLine, measureSearches } from './search';

/** A wheel that is turned quickly, and a flick of a touchpad. */
const SCROLL_SPEEDS = [1200, 3600];
const MEMORY_POLL_MS = 500;

const logList = (page: Page): Locator => page.getByRole('grid', { name: 'Log lines' });

/** A locator's own wait looks too seldom to time this. */
const rowsShown = (page: Page): Promise<unknown> =>
  page.waitForFunction(() => !!document.querySelector('[data-line]'), null, { timeout: 0 });

const scanned = (page: Page): Promise<void> =>
  page.getByRole('button', { name: 'Secrets masked' }).waitFor({ timeout: 0 });

/** Leaves the first view open again. */
async function counted(page: Page): Promise<void> {
  await page.getByRole('tab', { name: /^Secrets/ }).click();
  const listed = page.getByRole('navigation', { name: 'Kinds of value' });
  await listed.or(page.getByText('No secrets or identifiers found')).waitFor({ timeout: 0 });
  await page.getByRole('tab').first().click();
}

/** The app on a log of real cloud providers, and on one with very many distinct values. */
export async function measureAppOnCloud(cloud: string, manyValues: string): Promise<void> {
  await withApp((app) => measureUntilCounted('app, cloud log', app, cloud));
  await withApp(async (app) => {
    await measureUntilCounted('app, 600,000 values', app, manyValues);
    await app.restart();
    const reopening = timed(() => rowsShown(app.page));
    await app.reopen(basename(manyValues));
    reportTime('app, 600,000 values, reopen', await reopening);
    await measureUnticking('app, 600,000 values, untick one', app.page);
  });
}

/** Until the log shows the first value of the list. */
async function measureUnticking(work: string, page: Page): Promise<void> {
  await page.getByRole('tab', { name: /^Secrets/ }).click();
  const choice = page.getByRole('checkbox', { name: /^Redact REDACTED-/ }).first();
  const alias = (await choice.getAttribute('aria-label'))?.replace('Redact ', '') ?? '';
  const untilMasked = (isMasked: boolean): Promise<unknown> =>
    page.waitForFunction(
      ({ pattern, isMasked }) =>
        new RegExp(pattern).test(document.querySelector('[aria-label="Log lines"]')?.textContent ?? '') ===
        isMasked,
      { pattern: `${alias}(?!\\d)`, isMasked },
    );
  await untilMasked(true);
  await reportLongestFrame(work, page, async () => {
    const shown = timed(() => untilMasked(false));
    await choice.click();
    reportTime(`${work}, until it shows`, await shown);
  });
}

async function measureUntilCounted(work: string, app: App, log: string): Promise<void> {
  const shown = timed(() => rowsShown(app.page));
  reportCost(`${work}, until stored`, await importCost(app, log));
  reportTime(`${work}, first lines`, await shown);
  reportCost(`${work}, then until scanned`, await costInApp(app, () => scanned(app.page)));
  reportCost(`${work}, then until counted`, await costInApp(app, () => counted(app.page)));
}

export async function measureApp(
  logs: Logs,
  filters: Record<string, string>,
  peers: Peers,
  repeats: number,
): Promise<void> {
  const firstLines: number[] = [];
  const run = (): Promise<Cost> =>
    withApp(async (app) => {
      const shown = timed(() => rowsShown(app.page));
      const cost = await importCost(app, logs.big);
      firstLines.push(await shown);
      return cost;
    });
  const [, imported] = await compare([peers.lnavIndex, { name: 'app, import', run }], repeats);
  const importing = (name: string, input: string): Trial => ({
    name,
    run: () => withApp((app) => importCost(app, input)),
  });
  await compare(
    [
      importing('app, import 200 units as one file', logs.units.whole),
      importing('app, import them as a folder', logs.units.folder),
    ],
    repeats,
  );
  if (logs.huge) await measureHuge(logs.huge, imported);
  reportTime('app, first lines', quantile(firstLines, 0.5));
  const [index, filtered] = await compare([peers.lnavIndex, peers.lnavFilter], repeats);
  if (index && filtered) reportTime('lnav, the filter alone', filtered.seconds - index.seconds);
  await withApp((app) => measureCase(app, logs.big, filters, repeats));
  await withApp(async (app) => {
    reportCost('app, import one run of 100,000 visits, once', await importCost(app, logs.wide));
    await counted(app.page);
    await showTimeline(app.page);
    await reportFrames('app, zoom over 100,000 spans', lanes(app.page), zoom);
    await reportFrames('app, pan over 100,000 spans', lanes(app.page), pan);
  });
}

async function measureCase(
  app: App,
  log: string,
  filters: Record<string, string>,
  repeats: number,
): Promise<void> {
  await measureUntilCounted('app, once', app, log);
  const reopenings = [];
  while (reopenings.length < repeats) {
    await app.restart();
    const reopening = timed(() => rowsShown(app.page));
    await app.reopen(basename(log));
    reopenings.push(await reopening);
  }
  reportTime('app, reopen', quantile(reopenings, 0.5));
  const share = (await folderBytes(join(app.profile, 'WebStorage'))) / statSync(log).size;
  report('app, stored case', `${(share * 100).toFixed(1)}% of the log`);
  await measureSearches(app.page, filters, repeats);
  await measureScrolling('app', app.page);
}

function measureHuge(log: string, smaller: Cost | null | undefined): Promise<void> {
  return withApp(async (app) => {
    reportCost('app, import ten times the size, once', await importCost(app, log), smaller);
    await counted(app.page);
    await measureScrolling('app, ten times', app.page);
  });
}

async function withApp<Result>(work: (app: App) => Promise<Result>): Promise<Result> {
  const app = await launch();
  return work(app).finally(() => app.close());
}

/** Memory is the proportional set size of all the app's processes, so that shared pages count once. */
function costInApp(app: App, work: () => Promise<void>): Promise<Cost> {
  const memory = async (): Promise<number> => {
    const pids = await app.electron
      .evaluate((electron) => electron.app.getAppMetrics().map(({ pid }) => pid))
      .catch(() => []);
    const sizes = await Promise.all(pids.map((pid) => memoryOf(pid, 'smaps_rollup', 'Pss')));
    return sizes.reduce((sum, size) => sum + size, 0);
  };
  return watched(work, memory, MEMORY_POLL_MS);
}

function importCost(app: App, log: string): Promise<Cost> {
  const stored = app.page.locator('html[data-cases="idle"]:not([data-open-case=""])');
  return costInApp(app, async () => {
    await app.choose(log);
    await stored.waitFor({ state: 'attached', timeout: 0 });
  });
}

async function measureScrolling(work: string, page: Page): Promise<void> {
  await goToLine(page, 1);
  await reportFrames(`${work}, drag the scrollbar`, page.getByTestId('log-scrollbar'), drag);
  const topLine = async (): Promise<number> =>
    Number(await page.locator('[data-line]').first().getAttribute('data-line'));
  for (const speed of SCROLL_SPEEDS) {
    const from = await topLine();
    await reportFrames(`${work}, scroll ${speed} pixels a second`, logList(page), scroll(speed));
    // A list that fell behind would have cheap frames too.
    report('', `${(await topLine()) - from} lines went by`);
  }
}

async function folderBytes(folder: string): Promise<number> {
  const names = await readdir(folder, { recursive: true });
  const files = await Promise.all(names.map((name) => stat(join(folder, name))));
  return files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
}
