import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import { description, version } from '../package.json';
import { messageOf } from '../shared/base/message-of';
import { printable } from '../shared/base/printable';
import { Refusal } from '../shared/base/refusal';
import { useHelperThread } from './helper-thread';

const COULD_NOT_RUN = 2;

const HELP_FOOTER = `
Examples:
  TF_LOG=trace TF_LOG_PATH=apply.log terraform apply
  walkbench summary apply.log
  walkbench open apply.log
  walkbench redact apply.log -o clean.log
  walkbench help search

FILE may be gzipped, or - for standard input. Exit status: 0 done, 1 scan found
secrets, search found nothing or --fail-slower failed, 2 the command could not be
carried out.`;

const program = new Command('walkbench')
  .description(description)
  .version(version)
  .addHelpText('after', HELP_FOOTER)
  .configureOutput({
    outputError: (text) =>
      fail(
        text
          .replace(/^error: /, '')
          .replaceAll('\n', ' ')
          .trim(),
      ),
  })
  .exitOverride();

// Blocks become garbage quickly, and V8 would let each thread's heap grow to four times what is alive.
setFlagsFromString('--heap-growing-percent=50');
useHelperThread(new URL(/* @vite-ignore */ 'helper.worker.js', import.meta.url));

/** `script` is this file's URL, beside which the rest of the bundle lies. */
type Register = (program: Command, script: string) => void;

const commands = import.meta.glob<Register>(['./commands/*.ts', '!**/*.test.ts'], {
  import: 'register',
});
// Loading every command's code takes longer than reading a small log, and only help needs them all.
const named = commands[`./commands/${process.argv[2]}.ts`];
for (const load of named ? [named] : Object.values(commands)) (await load())(program, import.meta.url);

function fail(error: unknown): void {
  process.stderr.write(`walkbench: ${printable(messageOf(error)).split('\n')[0]}\n`);
  process.exitCode = COULD_NOT_RUN;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error);
  process.exit();
});

await program.parseAsync().catch(async (error: unknown) => {
  // Commander has already printed its own help and errors.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : COULD_NOT_RUN;
  else if (error instanceof Refusal) fail(error);
  else {
    // Nobody chose the words of any other error, which may quote the log.
    const { createRedactor } = await import('../shared/redact/redactor');
    fail(createRedactor().redactText(messageOf(error)));
  }
});
