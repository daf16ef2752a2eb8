import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, vi } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'walkbench-report-'));
afterAll(() => rmSync(folder, { recursive: true }));
let count = 0;

export function savedLog(text: string) {
  const path = join(folder, `${++count}.log`);
  writeFileSync(path, text);
  return path;
}

/** Runs a command in this process, and gives its standard output. */
export async function printedBy(register: (program: Command) => void, ...args: string[]) {
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  register(program);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await program.parseAsync(args, { from: 'user' });
    return write.mock.calls.map(([chunk]) => String(chunk)).join('');
  } finally {
    write.mockRestore();
  }
}
