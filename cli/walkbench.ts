#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../package.json';
import { printable } from '../shared/printable';

const COULD_NOT_RUN = 2;

const program = new Command('walkbench').description(description).version(version).exitOverride();

const commands = import.meta.glob<(program: Command) => void>(['./commands/*.ts', '!**/*.test.ts'], {
  eager: true,
  import: 'register',
});
for (const register of Object.values(commands)) register(program);

function fail(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  process.stderr.write(`walkbench: ${printable(message).split('\n')[0]}\n`);
  process.exitCode = COULD_NOT_RUN;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error);
  process.exit();
});

await program.parseAsync().catch((error: unknown) => {
  // Commander has already printed its own help and errors.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : COULD_NOT_RUN;
  else fail(error);
});
