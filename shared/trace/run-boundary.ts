import { quotedStrings, readQuoted } from '../parse/go-string';
import type { RecordIndex, RecordTable } from '../parse/record';
import { BANNER, commandOf } from './identity';
import type { RunReader } from './run-reader';

/** What some versions write ahead of their banner. */
export const PREAMBLE = /^(?:Log levels other than TRACE|OpenTelemetry: )/;
const RECORDS_UNTIL_ARGS = 40;
/** A live walk writes "is waiting for" every five seconds. */
const LONGEST_QUIET_MS = 6000;
const RECORDS_UNTIL_PROOF = 50_000;
const WALKING_COMMANDS = ['plan', 'apply', 'destroy'];

export type Verdict = 'new-run' | 'same-run' | 'concurrent-run';

export function mayOpenRun(records: RecordTable, index: RecordIndex): boolean {
  const kind = records.kind(index);
  if (kind === 'ui-event') return records.field(index, 'type') === 'version';
  if (kind !== 'log' || records.source(index) !== '') return false;
  const message = records.message(index);
  return 'TOL'.includes(message[0] ?? ' ') && (BANNER.test(message) || PREAMBLE.test(message));
}

/**
 * A banner may start a new run, or be a built-in plugin's, or belong to a second process that writes to the
 * same file. Only later lines tell, so they are held here until they do.
 */
export class RunBoundary {
  readonly held: [RecordTable, RecordIndex][] = [];
  private readonly started = new Set<string>();
  private readonly quietMs: number;
  private argsSeen = false;

  constructor(
    private readonly previous: RunReader,
    records: RecordTable,
    index: RecordIndex,
  ) {
    this.quietMs = (records.time(index) ?? NaN) - (previous.latestTime ?? NaN);
  }

  /** Null while it is too early to say. */
  hold(records: RecordTable, index: RecordIndex): Verdict | null {
    this.held.push([records, index]);
    const message = records.message(index);
    if (!this.argsSeen && message.startsWith('CLI args: ')) {
      this.argsSeen = true;
      const command = commandOf(quotedStrings(message).slice(1));
      if (command === 'internal-plugin') return 'same-run';
      if (this.startedTogether(command)) return 'concurrent-run';
    }
    if (!this.argsSeen) return this.held.length < RECORDS_UNTIL_ARGS ? null : 'new-run';
    if (!this.previous.inMidWalk || !this.followsWithin(LONGEST_QUIET_MS)) return 'new-run';
    if (this.endsEarlierVisit(message)) return 'concurrent-run';
    return this.held.length < RECORDS_UNTIL_PROOF ? null : 'new-run';
  }

  private followsWithin(ms: number): boolean {
    return this.quietMs > -100 && this.quietMs < ms;
  }

  private startedTogether(command: string | null): boolean {
    const { previous } = this;
    return (
      WALKING_COMMANDS.includes(command ?? '') && previous.isStartingUp(command) && this.followsWithin(250)
    );
  }

  private endsEarlierVisit(message: string): boolean {
    if (!message.startsWith('vertex "')) return false;
    const { value: name, end } = readQuoted(message, 'vertex '.length);
    if (message.startsWith(': starting visit', end)) this.started.add(name);
    return message.startsWith(': visit complete', end) && !this.started.has(name);
  }
}
