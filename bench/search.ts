import type { Page } from '@playwright/test';
import { report, reportTime, type Cost } from './measure';

const PARTS = {
  field: '[aria-label="Filter the log"]',
  tally: '[aria-label="Log controls"] [role="status"]',
  rows: '[aria-label="Log lines"] [data-line]',
};
const FAR_LINE = 1_000_000;

export interface Search {
  name: string;
  filter: string;
}

/** Timed inside the page, because a round trip through Playwright takes as long as what is measured. */
export async function measureSearches(page: Page, searches: Search[], lnav: Cost | null): Promise<void> {
  for (const { name, filter } of searches) {
    await page.locator(PARTS.field).focus();
    await settle(page);
    const { first, all } = await page.evaluate(timeFilter, { ...PARTS, filter });
    const ratio = lnav ? `   ${(all / 1000 / lnav.seconds).toFixed(2)}x lnav's filter` : '';
    report(`app, filter by ${name}`, `first hits ${Math.round(first)} ms, all ${Math.round(all)} ms${ratio}`);
    await page.getByRole('button', { name: 'Clear the filter' }).click();
    await goToLine(page, 1);
  }
  reportTime('app, go to line', (await goToLine(page, FAR_LINE)) / 1000);
}

/** As long as it takes a user to type. */
const settle = (page: Page): Promise<void> => page.waitForTimeout(1000);

/** Milliseconds from entering a filter until the frame that shows its first hits, and until the search is done. */
async function timeFilter(parts: typeof PARTS & { filter: string }): Promise<{ first: number; all: number }> {
  const field = document.querySelector(parts.field) as HTMLInputElement;
  const tally = document.querySelector(parts.tally) as HTMLElement;
  const rowsBefore = [...document.querySelectorAll(parts.rows)].map(({ id }) => id).join();
  const start = performance.now();
  field.value = parts.filter;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  let first = NaN;
  for (let isDone = false; !isDone || Number.isNaN(first); isDone = tally.ariaBusy === 'false') {
    await new Promise((resolve) => {
      new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(document.body, {
        subtree: true,
        childList: true,
        attributes: true,
      });
    });
    if (tally.ariaBusy === 'false' && tally.textContent === '0 hits') break;
    if (!Number.isNaN(first) || !/[1-9][\d,]* hit/.test(tally.textContent)) continue;
    const rows = [...document.querySelectorAll(parts.rows)].map(({ id }) => id).join();
    if (!rows || rowsBefore.includes(rows) || rows.includes(rowsBefore)) continue;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    first = performance.now() - start;
  }
  return { first, all: performance.now() - start };
}

async function goToLine(page: Page, line: number): Promise<number> {
  await page.keyboard.press('ControlOrMeta+g');
  const field = page.getByRole('textbox', { name: 'Line or time' });
  await field.fill(String(line));
  await settle(page);
  return field.evaluate(async (input: HTMLInputElement, row) => {
    const start = performance.now();
    input.form?.requestSubmit();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(row));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  }, `[data-line="${line}"]`);
}
