import { appendFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, fixturePath, fixtureText, test } from './testing/app';
import { findBar, lanes, selectedBar } from './testing/timeline';

function logPane(page: Page) {
  const list = page.getByRole('grid', { name: 'Log lines' });
  return {
    list,
    rows: list.getByRole('row'),
    selected: list.getByRole('row', { selected: true }),
    line: (number: number) => list.locator(`[data-line="${number}"]`),
    filter: page.getByRole('combobox', { name: 'Filter the log' }),
    tally: page.getByRole('group', { name: 'Log controls' }).getByRole('status'),
    async goTo(place: string) {
      await page.keyboard.press('ControlOrMeta+g');
      await page.getByRole('textbox', { name: 'Line or time' }).fill(place);
      await page.keyboard.press('Enter');
    },
  };
}

test('filters, inspects, annotates and copies the lines of a real log', async ({ app }) => {
  const { page } = app;
  const log = logPane(page);
  const lines = fixtureText('aws-tf-1.9.8').split('\n');
  const lineWith = (text: string) => lines.findIndex((line) => line.includes(text)) + 1;
  await app.open(fixturePath('aws-tf-1.9.8'));

  await test.step('a mistake is pointed at, and values are completed', async () => {
    await log.filter.fill('apply level:loud');
    await expect(page.getByRole('alert').locator('mark')).toHaveText('loud');
    await log.filter.fill('addr:orders');
    await page.getByRole('option', { name: 'addr:aws_db_instance.orders' }).waitFor();
    await page.keyboard.press('Tab');
    await expect(log.filter).toHaveValue('addr:aws_db_instance.orders');
    await expect(log.list.locator('mark').first()).toHaveText('aws_db_instance.orders');
    await app.expectAccessible();
  });

  await test.step('a bar shows its lines, and a line selects its bar', async () => {
    await log.filter.fill('');
    await findBar(page, 'aws_db_instance.orders');
    await expect(log.selected.filter({ hasText: 'vertex "aws_db_instance.orders" error' })).toBeInViewport();
    const line = lineWith('aws_iam_user.ci: applying the planned');
    await log.filter.fill('"aws_iam_user.ci: applying the planned"');
    await expect(log.tally).toHaveText('1 hit');
    await log.line(line).locator('.level').click();
    await expect(selectedBar(page)).toHaveAccessibleName(/^aws_iam_user\.ci/);
    await app.menu('log.showOwnLines');
    await expect(log.filter).toHaveValue('addr:aws_iam_user.ci');
  });

  await test.step('a time range on the timeline narrows the log', async () => {
    await log.filter.fill('level:info');
    await expect(log.line(1)).toBeVisible();
    const { x, y, width, height } = (await lanes(page).boundingBox())!;
    await page.keyboard.down('Shift');
    await page.mouse.move(x + width * 0.5, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.9, y + height / 2, { steps: 2 });
    await page.mouse.up();
    await page.keyboard.up('Shift');
    await expect(log.line(1)).toHaveCount(0);
    await page.getByTitle('Show the log outside this time range too').click();
    await expect(log.line(1)).toBeVisible();
  });

  await test.step('a hit inside a folded body shows, masked, and is copied without its secret', async () => {
    const line = lineWith('<SessionToken>');
    const token = /<SessionToken>([^<]+)/.exec(lines[line - 1])![1];
    await log.filter.fill('<SessionToken>');
    await expect(log.line(line)).toContainText('<SessionToken>REDACTED-');
    await log.list
      .getByRole('button', { name: /folded lines/ })
      .first()
      .click();
    await log
      .line(line - 1)
      .locator('.number')
      .click();
    await log
      .line(line + 1)
      .locator('.number')
      .click({ modifiers: ['Shift'] });
    await expect(log.selected).toHaveCount(3);
    await page.keyboard.press('ControlOrMeta+c');
    await expect
      .poll(() => app.clipboard())
      .toMatch(/SecretAccessKey.*\n.*<SessionToken>REDACTED-.*\n.*Expiration/);
    expect(await app.clipboard()).not.toContain(token.slice(0, 40));
  });

  await test.step('a value in the inspector narrows the filter, which can be saved', async () => {
    await page.getByRole('button', { name: 'ConfigureProvider', exact: true }).click();
    await expect(log.filter).toHaveValue('<SessionToken> rpc:ConfigureProvider');
    await page.getByRole('button', { name: 'Save this filter' }).click();
    await page.getByRole('button', { name: 'Clear the filter' }).click();
    await page.keyboard.press('ArrowDown');
    const suggestions = page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option');
    await expect(suggestions.first()).toContainText('<SessionToken> rpc:ConfigureProvider');
    await page.keyboard.press('Escape');
  });

  await test.step('the gutter makes and shows notes', async () => {
    await log.goTo('3');
    await page.getByRole('button', { name: 'Add a note on line 3', exact: true }).click();
    await app.typeInDialog('Look here');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: 'Open the note on line 3' })).toHaveAttribute(
      'title',
      'Look here',
    );
  });

  await test.step('selected text is redacted everywhere', async () => {
    await log.filter.fill('go-tfe');
    await expect(log.rows).toHaveCount(1);
    await log.list.locator('mark').first().selectText();
    await log.list.locator('mark').first().click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Redact everywhere' }).click();
    await expect(log.list).toContainText('REDACTED-');
    await expect(log.list).not.toContainText('go-tfe');
  });
});

test('moves through more lines than a browser can scroll, past a huge line and a runaway pattern', async ({
  app,
}) => {
  const { page } = app;
  const log = logPane(page);
  const record = (second: number, level: string, text: string) =>
    `2026-01-01T10:00:0${second}.000Z [${level}] ${text}\n`;
  const path = app.write('long.log', record(0, 'INFO', 'Terraform version: 1.9.8'));
  for (let part = 0; part < 20; part++)
    appendFileSync(path, record(1, 'TRACE', `dump${'\n  .'.repeat(99_999)}`));
  appendFileSync(path, record(2, 'TRACE', `${'a'.repeat(50)}! ${'long '.repeat(400_000)}`));
  for (let step = 1; step <= 500; step++) {
    appendFileSync(path, record(3, step === 400 ? 'ERROR' : 'DEBUG', `step ${step}.`));
  }
  const HUGE = 2_000_002;
  await app.open(path);

  await test.step('goes to a line, a time, an error and either end', async () => {
    await log.goTo('1,999,990');
    await expect(log.line(1_999_990)).toBeInViewport();
    await log.goTo('10:00:02');
    await expect(log.selected).toContainText('more characters');
    await page.keyboard.press('e');
    await expect(log.selected).toContainText('step 400.');
    await page.keyboard.press('ArrowDown');
    await expect(log.selected).toContainText('step 401.');
    await page.keyboard.press('End');
    await expect(log.line(HUGE + 500)).toBeInViewport();
  });

  await test.step('the wheel scrolls by the pixel while rows come and go', async () => {
    await log.list.hover();
    const start = (await log.line(HUGE + 500).boundingBox())!.y;
    for (let turn = 1; turn <= 12; turn++) {
      const line = log.line(HUGE + 500 - turn * 20);
      await expect.poll(() => log.list.evaluate((list) => list.scrollTop)).toBeGreaterThanOrEqual(20 * 18);
      await page.mouse.wheel(0, -20 * 18);
      await expect.poll(async () => (await line.boundingBox())?.y).toBeCloseTo(start, 0);
    }
    expect(await log.rows.count()).toBeLessThan(200);
  });

  await test.step('the scrollbar stands for the whole log', async () => {
    await page.getByTestId('log-scrollbar').click();
    await expect(log.line(1_100_002)).toBeInViewport();
  });

  await test.step('a runaway pattern leaves the app usable', async () => {
    await log.filter.fill('/(a+)+$/');
    await page.getByRole('button', { name: 'Stop searching' }).click();
    await expect(log.tally).toContainText('stopped');
    await log.filter.fill('/step 4\\d\\./');
    await expect(log.tally).toHaveText('10 hits');
    await page.getByLabel('Records around each hit').selectOption({ label: '±1 around' });
    await expect(log.rows).toHaveCount(12);
  });

  await test.step('find keeps every line and steps from hit to hit', async () => {
    await page.getByRole('radio', { name: 'Find' }).check();
    await log.goTo(String(HUGE + 45));
    await expect(log.tally).toHaveText('6 of 10 hits');
    await page.keyboard.press('Shift+F3');
    await expect(log.selected).toContainText('step 44.');
    await expect(log.line(HUGE + 55)).toBeAttached();
  });
});
