import { quotedStrings } from '../../parse/go-string';
import { anyOf } from '../../parse/phrase';
import { BANNER, BEFORE_BANNER, PROGRAM_ARGS } from '../../parse/phrases/start';
import type { RecordIndex, RecordTable } from '../../parse/record';
import { commandOf } from '../identity';
import type { RunReader } from '../run-reader';
import type { Boundary, Decision } from './boundary';
import { StrayLines, WALKING_COMMANDS } from './stray-lines';

const OPENING = anyOf(BANNER, BEFORE_BANNER);
const RECORDS_UNTIL_ARGS = 40;
/** A live walk writes "is waiting for" every five seconds. */
const LONGEST_QUIET_MS = 6000;
const RECORDS_UNTIL_PROOF = 50_000;
/** Between its walks, a live process is quiet only for moments. */
const RECORDS_BETWEEN_WALKS = 3000;

export function isBanner(records: RecordTable, index: RecordIndex): boolean {
  const kind = records.kind(index);
  if (kind === 'ui-event') return records.field(index, 'type') === 'version';
  if (kind !== 'log' || records.source(index) !== '') return false;
  return OPENING.mayFollow(records.opening(index)) && OPENING.opens(records.message(index));
}

/**
 * A banner may start a new run, or be a built-in plugin's, or belong to a second process that writes to the
 * same file. Only later lines tell, so they are held here until they do.
 */
export class BannerBoundary implements Boundary {
  readonly held: [RecordTable, RecordIndex][] = [];
  readonly atEnd = 'new-run';
  private readonly strays = new StrayLines();
  private readonly quietMs: number;
  private argsSeen = false;
  private bannerSeen = false;

  constructor(
    private readonly previous: RunReader,
    records: RecordTable,
    index: RecordIndex,
  ) {
    this.quietMs = previous.msUntil(records, index);
  }

  hold(records: RecordTable, index: RecordIndex): Decision | null {
    this.held.push([records, index]);
    const message = records.message(index);
    // Some versions write the line that can precede a banner in the middle of their start instead.
    if (!this.bannerSeen && records.kind(index) === 'log' && !OPENING.opens(message)) return 'same-run';
    this.bannerSeen ||= isBanner(records, index) && !BEFORE_BANNER.opens(message);
    if (PROGRAM_ARGS.opens(message)) {
      const command = commandOf(quotedStrings(message).slice(1));
      if (!this.argsSeen && command === 'internal-plugin') return 'same-run';
      if (!this.argsSeen && this.startedTogether(command)) return 'concurrent-run';
      this.argsSeen = true;
      this.strays.noteProcess(command);
    }
    if (!this.argsSeen) return this.held.length < RECORDS_UNTIL_ARGS ? null : 'new-run';
    const { previous } = this;
    if (!previous.mayGoOn || !this.followsWithin(LONGEST_QUIET_MS)) return 'new-run';
    if (records.source(index) === '' && this.strays.isStray(message)) return 'concurrent-run';
    return this.held.length < (previous.inMidWalk ? RECORDS_UNTIL_PROOF : RECORDS_BETWEEN_WALKS)
      ? null
      : 'new-run';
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
}
