import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Command } from 'commander';
import { afterAll, expect, test, vi } from 'vitest';
import { register } from './search';

const password = ['kT9v', 'Qw7z', 'Lm4x', 'Rb2n'].join('');
const LOG = `2026-01-01T10:00:00.000Z [INFO]  Terraform version: 1.9.8
2026-01-01T10:00:01.000Z [ERROR] login with ${password} \x1b]0;title\x07failed:
  denied\x08
2026-01-01T10:00:09.000Z [INFO]  CLI args: []string{"terraform", "apply", "-var", "db_password=${password}"}
`;
const folder = mkdtempSync(join(tmpdir(), 'walkbench-search-'));
const file = join(folder, 'apply.log');
writeFileSync(file, LOG);
afterAll(() => rmSync(folder, { recursive: true }));

async function search(...args) {
  const program = new Command().exitOverride();
  register(program);
  let output = '';
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(LOG)]));
  vi.spyOn(process.stdout, 'write').mockImplementation((chunk) => Boolean((output += chunk)));
  try {
    await program.parseAsync(['search', ...args], { from: 'user' });
    return { output, status: process.exitCode ?? 0 };
  } finally {
    vi.restoreAllMocks();
    process.exitCode = undefined;
  }
}

test.each([file, '-'])(
  'prints whole records, numbered, inert, without a secret that a later line gives away (%#)',
  async (input) => {
    const { output, status } = await search(input, 'denied');
    expect(output).toMatch(/^2:.* login with REDACTED-[a-z-]+-\d+ failed:\n3- {2}denied\ufffd\n$/);
    expect(status).toBe(0);
  },
);

test('counts records, also from a pipe when the query needs the trace', async () => {
  expect(await search(file, '-level:error', '--count')).toEqual({ output: '2\n', status: 0 });
  expect(await search('-', 'time:>5s', '--count')).toEqual({ output: '1\n', status: 0 });
});

test('exits with 1 when nothing matches', async () => {
  expect(await search(file, 'absent')).toEqual({ output: '', status: 1 });
  expect(await search(file, 'absent', '--count')).toEqual({ output: '0\n', status: 1 });
});

test.each([
  ['a level:loud', /column 9, at 'loud': level: takes/],
  [' ', /empty/],
  ['--cuont', /Unknown option --cuont/],
])('refuses %j', (query, cause) => expect(search(file, query)).rejects.toThrow(cause));
