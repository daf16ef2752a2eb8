import type { Page } from '@playwright/test';
import { quantile, report } from './measure';

const PARTS = {
  field: '[aria-label="Filter the log"]',
  tally: '[aria-label="Log controls"] [role="status"]',
  rows: '[aria-label="Log lines"] [data-line]',
};

/** Timed inside the page, because a round trip through Playwright takes as long as what is measured. */
export async function measureSearches(
  page: Page,
  filters: Record<string, string>,
  repeats: number,
): Promise<void> {
  const median = (times: number[]): string => `${Math.round(quantile(times, 0.5))} ms`;
  for (const [name, filter] of Object.entries(filters)) {
    const times = [];
    while (times.length < repeats) {
      await page.locator(PARTS.field).focus();
      await settle(page);
      times.push(await page.evaluate(timeFilter, { ...PARTS, filter }));
      await page.getByRole('button', { name: 'Clear the filter' }).click();
      await goToLine(page, 1);
    }
    const [first, all] = [times.map((time) => time.first), times.map((time) => time.all)];
    report(`app, filter by ${name}`, `first hits ${median(first)}, all ${median(all)}`);
  }
  const lineCount = Number(await page.getByRole('grid', { name: 'Log lines' }).getAttribute('aria-rowcount'));
  const leaps = [];
  while (leaps.length < repeats)
    leaps.push(await goToLine(page, Math.floor(lineCount / (leaps.length + 1.5))));
  report('app, go to line', median(leaps));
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

export async function goToLine(page: Page, line: number): Promise<number> {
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
