import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { Command } from 'commander';
import { afterAll, expect, test, vi } from 'vitest';
import { failedApply } from '../../shared/export/testing/failed-apply';
import { register } from './export';

const FORMAT_1 = fileURLToPath(new URL('../../fixtures/format-1.walkbench', import.meta.url));
const password = ['kT9v', 'Qw7z', 'Lm4x', 'Rb2n'].join('');
const log = failedApply({ password, error: 'ask dana@corp.test.io' });
const folder = mkdtempSync(join(tmpdir(), 'walkbench-export-'));
vi.spyOn(process.stderr, 'write').mockReturnValue(true);
afterAll(() => rmSync(folder, { recursive: true }));

function written(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function exportTo(out, file, format, ...flags) {
  const program = new Command().exitOverride();
  register(program);
  const path = join(folder, out);
  await program.parseAsync(['export', file, '--format', format, '-o', path, ...flags], { from: 'user' });
  return readFileSync(path);
}

test('names the source by its hash and its sanitized file name', async () => {
  const report = String(await exportTo('named.md', written(`${password}.log`, log), 'markdown'));
  expect(report).toContain(createHash('sha256').update(log).digest('hex'));
  expect(report).toMatch(/REDACTED-[a-z-]+-\d+\.log/);
  expect(report).not.toContain(password);
  expect(process.stderr.write).toHaveBeenCalledWith(expect.stringMatching(/^Removed .*1 email/));
});

test('keeps identifiers only when asked', async () => {
  const file = written('apply.log', log);
  expect(String(await exportTo('a.csv', file, 'csv'))).not.toContain('dana@');
  expect(String(await exportTo('b.csv', file, 'csv', '--keep-identifiers'))).toContain('dana@');
});

test('a case file gives the same trace and the same report as its log', async () => {
  const file = written('apply.log', log);
  const caseFile = await exportTo('apply.walkbench', file, 'case');
  expect(String(gunzipSync(caseFile))).not.toContain(password);
  for (const format of ['json', 'markdown']) {
    const fromCase = await exportTo('from-case', join(folder, 'apply.walkbench'), format);
    expect(String(fromCase)).toBe(String(await exportTo('from-log', file, format)));
  }
});

test('a case file of format 1 opens whole', async () => {
  const [manifest, ...lines] = String(gunzipSync(await exportTo('again.walkbench', FORMAT_1, 'case'))).split(
    '\n',
  );
  const [storedManifest, ...storedLines] = String(gunzipSync(readFileSync(FORMAT_1))).split('\n');
  expect(JSON.parse(manifest)).toEqual(JSON.parse(storedManifest));
  expect(lines).toEqual(storedLines);

  const report = String(await exportTo('format-1.md', FORMAT_1, 'markdown'));
  expect(report.match(/^#+ .*(Note|Bookmark) on .*/gm)).toEqual([
    '#### Bookmark on line 2',
    '#### Error: Note on aws_instance.web\\["blue"\\]',
    '#### Warning: Note on EC2/RunInstances → 400',
    '#### Note on 5 s to 7 s',
  ]);
  expect(report).toContain('1 dismissed finding');
});

test.each([
  ['truncated', (bytes) => bytes.subarray(0, -20)],
  ['damaged', (bytes) => bytes.with(-6, bytes.at(-6) ^ 1)],
])('refuses a %s case file and writes nothing', async (cause, harm) => {
  const file = written('harmed.walkbench', harm(new Uint8Array(readFileSync(FORMAT_1))));
  await expect(exportTo('harmed.md', file, 'markdown')).rejects.toThrow(`is ${cause}`);
  expect(existsSync(join(folder, 'harmed.md'))).toBe(false);
});
