import type { Command } from 'commander';
import type { BlockSource } from '../shared/parse/block';
import { DEFAULT_CHOICES, IDENTIFIER_KINDS } from '../shared/redact/model';
import { createRedactor, type Redactor } from '../shared/redact/redactor';
import { scanLog } from '../shared/redact/scan';

export interface RedactionFlags {
  keepIdentifiers?: boolean;
}

export function addRedactionFlags(command: Command): Command {
  return command.option('--keep-identifiers', 'keep emails, user names, IP addresses and cloud account ids');
}

/** Scans the log, which must be rereadable, and gives the redactor that the flags ask for. */
export async function redactorFor(log: BlockSource, flags: RedactionFlags): Promise<Redactor> {
  const keepKinds = flags.keepIdentifiers ? [...IDENTIFIER_KINDS] : [];
  return createRedactor(await scanLog(log), { ...DEFAULT_CHOICES, keepKinds });
}
