import type { Page } from '@playwright/test';
import { report, reportTime, timed } from './measure';
import { SEARCHED_TEXT } from './peers';

const TALLY = '[aria-label="Log controls"] [role="status"]';
const ROWS = '[aria-label="Log lines"] [data-line]';
const FAR_LINE = 1_000_000;

/** Times from typing a filter until its first hits are drawn. A locator's own waits poll too seldom for that. */
export async function measureSearches(page: Page, filters: string[]): Promise<void> {
  const field = page.getByRole('combobox', { name: 'Filter the log' });
  const apply = async (filter: string): Promise<void> => {
    await field.fill(filter);
    await field.press('Enter');
  };
  for (const filter of [`"${SEARCHED_TEXT}"`, ...filters]) {
    const topLine = await page.locator(ROWS).first().getAttribute('data-line');
    const first = await timed(async () => {
      await apply(filter);
      await page.waitForFunction(hitsAreDrawn, { tally: TALLY, rows: ROWS, topLine });
    });
    const done = (tally: string): boolean => document.querySelector(tally)?.ariaBusy === 'false';
    const all = first + (await timed(() => page.waitForFunction(done, TALLY)));
    report(
      `app, filter ${filter.slice(0, 36)}`,
      `first hits ${Math.round(first * 1000)} ms, all ${all.toFixed(2)} s`,
    );
    await apply('');
    await page.waitForFunction((tally) => document.querySelector(tally)?.textContent === '', TALLY);
    await goToLine(page, 1);
  }
  reportTime('app, go to line', await goToLine(page, FAR_LINE));
}

function hitsAreDrawn({
  tally,
  rows,
  topLine,
}: {
  tally: string;
  rows: string;
  topLine: string | null;
}): boolean {
  const line = document.querySelector(rows)?.getAttribute('data-line');
  return (
    /[1-9][\d,]* hit/.test(document.querySelector(tally)?.textContent ?? '') && !!line && line !== topLine
  );
}

async function goToLine(page: Page, line: number): Promise<number> {
  await page.keyboard.press('ControlOrMeta+g');
  await page.getByRole('textbox', { name: 'Line or time' }).fill(String(line));
  return timed(async () => {
    await page.keyboard.press('Enter');
    await page.waitForFunction((row) => document.querySelector(row), `[data-line="${line}"]`);
  });
}
