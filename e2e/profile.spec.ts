import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { fromRoot } from '../build/paths';
import { expect, fixtureText, test, type App } from './testing/app';
import { readableInProfile, storedRows } from './testing/store';

/** With the files of a real profile. The app is left closed. */
async function replaceProfile(app: App, format: number) {
  await app.electron.close();
  rmSync(app.profile, { recursive: true, maxRetries: 5 });
  const files = unzipSync(readFileSync(fromRoot(`fixtures/profile-format-${format}.zip`)));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(app.profile, name)), { recursive: true });
    writeFileSync(join(app.profile, name), bytes);
  }
}

async function exportedLog(app: App) {
  await app.menu('export.open');
  await app.page.getByRole('radio', { name: /Sanitized log/ }).check();
  return String(await app.saved('clean.log', () => app.page.getByRole('button', { name: 'Save…' }).click()));
}

test('a profile of format 2 opens whole, and its case takes a log in the newer packing', async ({ app }) => {
  await replaceProfile(app, 2);
  const { page } = await app.start();
  await app.reopen('fail-tf-0.11.14.log.gz');
  expect(JSON.parse(readFileSync(join(app.profile, 'profile.json'), 'utf8')).format).toBeGreaterThan(2);
  await page.getByRole('tab', { name: /Notes/ }).click();
  await expect(page.getByRole('tabpanel').getByText('Written in format 2')).toBeVisible();

  const original = fixtureText('fail-tf-0.11.14');
  const exported = await exportedLog(app);
  expect(exported.split('\n')).toHaveLength(original.split('\n').length);
  expect(exported, 'a word of the saved rules').not.toContain('CLI command args');
  await page.keyboard.press('Escape');

  await app.answerOpen(app.write('later.log', '2026-01-01T00:00:00.000Z [INFO]  Terraform version: 1.9.8\n'));
  await app.menu('cases.add');
  await expect(page.getByRole('button', { name: '2 sources', exact: true })).toBeVisible();
  expect((await storedRows(app, 'blocks')).map(({ codec }) => codec)).toEqual([undefined, 'snappy']);
  const filter = page.getByLabel('Filter the log');
  await filter.fill('"Terraform version:"');
  await filter.press('Enter');
  const hits = original.match(/Terraform version:/gi)!.length + 1;
  await expect(page.getByRole('grid', { name: 'Log lines' }).getByRole('row')).toHaveCount(hits);
});

// Its case is marked as the work of an older parser.
test('a profile of format 1 is encrypted, opens whole, and survives a crash of the window', async ({
  app,
}) => {
  await replaceProfile(app, 1);
  const inTheClear = ['CLI command args', 'fail-tf-0.11.14.log.gz'];
  expect(readableInProfile(app, inTheClear)).toEqual(inTheClear);
  await app.start();
  expect(readableInProfile(app, inTheClear)).toEqual([]);
  expect(existsSync(join(app.profile, 'IndexedDB'))).toBe(false);
  const { page, electron } = await app.restart({ kill: true });

  await app.reopen('fail-tf-0.11.14.log.gz');
  const [{ traceVersion, runs }] = await storedRows(app, 'cases');
  expect(traceVersion).toBeGreaterThan(0);
  expect(runs).toMatchObject([{ version: '0.11.14', outcome: 'failed' }]);
  await page.getByRole('tab', { name: /Notes/ }).click();
  await expect(page.getByRole('tabpanel').getByText('Written in format 1')).toBeVisible();

  const exported = await exportedLog(app);
  const original = fixtureText('fail-tf-0.11.14');
  expect(exported.split('\n')).toHaveLength(original.split('\n').length);
  const [keptByChoice, removedByRule] = [/\/home\/\w+/.exec(original)![0], 'CLI command args'];
  expect(exported).toContain(keptByChoice);
  expect(original).toContain(removedByRule);
  expect(exported).not.toContain(removedByRule);

  const message = await electron.evaluate(({ dialog, webContents }) => {
    const [contents] = webContents.getAllWebContents();
    return new Promise((resolve) => {
      dialog.showMessageBox = async (_window, { message }) => {
        contents.once('did-finish-load', () => resolve(message));
        // No user answers within the crash's own event, and Chromium cannot reload from there.
        await new Promise((answered) => setTimeout(answered, 100));
        return { response: 0 };
      };
      process.kill(contents.getOSProcessId(), 'SIGKILL');
    });
  });
  expect(message).toBe('The window stopped unexpectedly.');
  const shownText = () =>
    electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].executeJavaScript('document.body.innerText'),
    );
  await expect.poll(shownText).toContain('fail-tf-0.11.14.log.gz');
});
