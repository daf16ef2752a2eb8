import type { Page } from '@playwright/test';
import { report, reportTime, timed } from './measure';
import { SEARCHED_TEXT } from './peers';

const TALLY = '[aria-label="Log controls"] [role="status"]';
const ROWS = '[aria-label="Log lines"] [data-line]';
const FAR_LINE = 1_000_000;

const firstRow = (page: Page): Promise<string | null> => page.locator(ROWS).first().getAttribute('data-line');

/** Times from typing a filter until its first hits are drawn. Playwright's own waits poll too seldom for that. */
export async function measureSearches(page: Page, filters: string[]): Promise<void> {
  const field = page.getByRole('combobox', { name: 'Filter the log' });
  const until = (condition: string): Promise<unknown> => page.waitForFunction(condition);
  const tally = `document.querySelector('${TALLY}')`;
  const rowOtherThan = async (): Promise<string> =>
    `(document.querySelector('${ROWS}')?.dataset.line ?? '0') !== '0' && document.querySelector('${ROWS}').dataset.line !== '${await firstRow(page)}'`;
  const apply = async (filter: string): Promise<void> => {
    await field.fill(filter);
    await field.press('Enter');
  };

  for (const filter of [`"${SEARCHED_TEXT}"`, ...filters]) {
    const drawn = await rowOtherThan();
    const first = await timed(async () => {
      await apply(filter);
      await until(`/[1-9][\\d,]* hit/.test(${tally}.textContent) && ${drawn}`);
    });
    const rest = await timed(() => until(`${tally}.ariaBusy === 'false'`));
    report(
      `app, filter ${filter.slice(0, 36)}`,
      `first hits ${Math.round(first * 1000)} ms, all ${(first + rest).toFixed(2)} s`,
    );
    await apply('');
    await until(`${tally}.textContent === ''`);
    await goToLine(page, 1);
  }
  reportTime('app, go to line', await goToLine(page, FAR_LINE));
}

async function goToLine(page: Page, line: number): Promise<number> {
  await page.keyboard.press('ControlOrMeta+g');
  await page.getByRole('textbox', { name: 'Line or time' }).fill(String(line));
  return timed(async () => {
    await page.keyboard.press('Enter');
    await page.waitForFunction(`document.querySelector('[data-line="${line}"]')`);
  });
}
