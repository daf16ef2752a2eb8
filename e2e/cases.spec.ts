import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { writeFiles } from '../shared/node/testing/archives';
import { electronPath, expect, fixturePath, fixtureText, test } from './testing/app';
import { dragAcross, drop } from './testing/drop';
import { storedCaseIds, storedRows } from './testing/store';
import { findBar, selectedBar } from './testing/timeline';

test('a case outlives its source, and can be renamed and deleted', async ({ app }) => {
  await app.expectAccessible();
  const source = app.write('журнал 1.log', fixtureText('aws-tf-1.9.8'));
  const sha256 = createHash('sha256').update(readFileSync(source)).digest('hex');
  await app.open(source);
  expect(await storedRows(app, 'cases')).toMatchObject([{ status: 'ready', sha256 }]);

  await app.menu('cases.rename');
  await app.page.getByLabel('Name', { exact: true }).fill('Friday’s outage');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('dialog')).toBeHidden();
  rmSync(source);
  await app.restart();

  await expect(app.page.getByRole('listitem')).toContainText(/Friday’s outage.*Terraform 1\.9\.8.*B stored/s);
  await app.expectAccessible();
  await app.reopen('Friday’s outage');
  await expect(app.page.getByRole('row').filter({ hasText: 'AccessDenied' }).first()).toBeVisible();

  await app.menu('cases.close');
  // Chromium keeps values over 64 kB in files, which go at once. Smaller ones wait for a compaction.
  const valueFiles = () =>
    readdirSync(app.profile, { recursive: true }).filter((name) => /\.blob([/\\]\w+){3}$/.test(name));
  expect(valueFiles()).not.toEqual([]);
  await app.page.getByRole('button', { name: 'Delete Friday’s outage' }).click();
  await app.page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(app.page.getByText('Earlier cases')).toBeHidden();
  await expect.poll(() => storedCaseIds(app)).toEqual([]);
  await expect.poll(valueFiles).toEqual([]);
});

test('what is not a log is refused, and a log comes in by every door', async ({ app }) => {
  const refused = {
    empty: app.write('a.log', ''),
    binary: app.write('b.log', Uint8Array.of(0x7f, 0x45, 0x4c, 0x46, 0, 0)),
    'no Terraform or OpenTofu log': writeFiles(app.path('module'), { 'main.tf': 'locals {}' }),
    'does not exist': app.path('c.log'),
    truncated: app.write('d.log.gz', gzipSync(fixtureText('aws-tf-1.9.8').repeat(4)).subarray(0, -100)),
  };
  for (const [cause, path] of Object.entries(refused)) {
    await app.choose(path);
    await expect(app.page.getByText(new RegExp(`Could not open .*${cause}`))).toBeVisible();
  }
  expect(await storedCaseIds(app)).toEqual([]);
  const names = async () => (await storedRows(app, 'cases')).map(({ name, status }) => `${name} ${status}`);

  await app.page.getByRole('button', { name: 'Try the sample' }).click();
  await app.shown();
  expect(await names()).toEqual(['Sample: a failed apply on AWS ready']);

  await drop(app.page, fixturePath('cycle-tf-1.9.8'), () =>
    expect(app.page.getByText('Drop to open')).toBeVisible(),
  );
  await expect.poll(names).toContain('cycle-tf-1.9.8.log.gz ready');
  await expect(app.page).toHaveTitle(/^cycle/);

  app.write('second launch.log', fixtureText('fail-tf-0.11.14'));
  const second = spawn(electronPath(), app.commandLine('second launch.log'), {
    cwd: app.folder,
    stdio: 'ignore',
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect.poll(names).toContain('second launch.log ready');
});

test('a drop arrives though what lay under the pointer has gone, and a drag that leaves is forgotten', async ({
  app,
}) => {
  const { page } = app;
  const invitation = page.getByText('Drop to open');
  const log = fixturePath('cycle-tf-1.9.8');
  /** Stands for a view that is drawn anew during the drag. Gives the way to remove it. */
  const cover = async () => {
    const element = await page.evaluateHandle(() => {
      const element = document.body.appendChild(document.createElement('aside'));
      element.style.cssText = 'position: fixed; inset: 0';
      return element;
    });
    return async () => {
      await expect(invitation).toBeVisible();
      await element.evaluate((element) => element.remove());
    };
  };

  await dragAcross(page, log, await cover());
  await expect(invitation).toBeHidden();

  await drop(page, log, await cover());
  await expect(page).toHaveTitle(/^cycle/);
  await expect(invitation).toBeHidden();
});

test('while a followed log is silent, the bar of what hangs goes on growing', async ({ app }) => {
  await app.open(app.write('hung.log', fixtureText('cycle-tf-1.9.8') + fixtureText('sigkill-tf-1.9.8')));
  await findBar(app.page, 'null_resource.certificate');
  const facts = () => selectedBar(app.page).getAttribute('aria-label');
  const asLogged = await facts();
  await app.menu('cases.follow');
  await expect(app.page.getByText(/^No new line for \d+ s$/)).toBeVisible();
  expect(await facts()).not.toBe(asLogged);
  await app.page.getByRole('button', { name: 'Following' }).click();
  await expect.poll(facts).toBe(asLogged);

  await app.page.getByRole('tab', { name: 'Overview' }).click();
  const overview = app.page.getByRole('tabpanel');
  await expect(overview).toContainText('never finished');
  await app.menu('cases.follow');
  await expect(overview).toContainText('apply is running');
  await expect(overview).not.toContainText(/never finished|killed/);
  await app.menu('app.pickRun');
  await expect(app.page.getByRole('dialog').getByRole('option').last()).toHaveAccessibleName(/Running/);
  await app.page.keyboard.press('Escape');
  await app.menu('export.copyMarkdown');
  await expect.poll(() => app.clipboard()).toContain('apply is running');
  await app.menu('cases.close');
  await expect(app.page.getByRole('listitem').getByRole('img', { name: 'Running' })).toBeVisible();
});

test('following shows a log as it grows, and keeps it when the file is truncated', async ({ app }) => {
  const text = fixtureText('fail-tf-1.15.5');
  const [early, late] = [0.3, 0.6].map((share) => text.indexOf('\n', text.length * share) + 20);
  const wholeLines = (end) => text.slice(0, end).split('\n').length - 1;
  const stored = async () => (await storedRows(app, 'cases'))[0];
  const source = app.write('running.log', text.slice(0, early));
  await app.open(source);
  await app.menu('cases.follow');
  await expect(app.page.getByRole('button', { name: 'Following' })).toBeVisible();

  appendFileSync(source, text.slice(early, late));
  await expect.poll(stored).toMatchObject({ lines: wholeLines(late) });
  appendFileSync(source, text.slice(late));
  await expect.poll(stored).toMatchObject({ lines: wholeLines(text.length), bytes: text.length });
  await expect(app.page.getByRole('tabpanel')).toContainText(/failed/i);

  truncateSync(source, 10);
  await expect(app.page.getByText('the file was truncated or rewritten')).toBeVisible();
  const followed = await stored();
  await app.open(fixturePath('fail-tf-1.15.5'));
  const whole = (await storedRows(app, 'cases')).find(({ id }) => id !== followed.id)!;
  expect(followed).toMatchObject({
    status: 'ready',
    followable: false,
    lines: whole.lines,
    runs: whole.runs,
  });
});
