import type { LineRange } from '../parse/block';
import type { RecordIndex, RecordTable } from '../parse/record';
import { parseJsonObject } from '../parse/json-record';
import { byPluginClock } from '../parse/time';
import { mayBeHttp, messagesIn } from './forms';
import { headerOf, type LoggedMessage } from './message';
import { PrintoutReader } from './printouts';

/** A message with the parts that were printed after its start. */
export interface WholeMessage extends LoggedMessage {
  lines: LineRange;
  /** The time that the reader was given with its first record, moved back to the plugin's own. */
  timeMs: number | null;
}

/** A message waits for its body until this many more have started, or for this many lines. */
const MOST_WAITING = 32;
const WAITED_LINES = 200;
const LONGEST_MEASURED_BODY = 256 * 1024;

/** Reads whole requests and responses from records, in any of the forms. */
export class MessageReader {
  private readonly printouts = new PrintoutReader((printout) => {
    for (const message of messagesIn(printout)) this.take(message);
  });
  /** In order: a message that may yet get a part, and all that came after it. */
  private readonly waiting: WholeMessage[] = [];
  private latestLine = 0;

  constructor(private readonly emit: (message: WholeMessage) => void) {}

  /** The messages that have been read but are held back. */
  get pending(): readonly WholeMessage[] {
    return this.waiting;
  }

  read(records: RecordTable, index: RecordIndex, timeMs: number | null = null): void {
    if (mayBeHttp(records, index)) this.printouts.read(records, index, timeMs);
    if (this.waiting.length === 0 || records.firstLine(index) < this.latestLine + WAITED_LINES) return;
    this.printouts.sweep(records.firstLine(index));
    if (this.printouts.firstOpenLine === null) this.release(0);
  }

  flush(): void {
    this.printouts.flush();
    this.release(0);
  }

  private take(message: LoggedMessage): void {
    const { printout, range, holds } = message;
    if (holds === 'quote') return;
    const lines = printout.linesOf(range);
    this.latestLine = lines.last;
    if (holds === 'whole' || holds === 'start') {
      const { records, index, timeMs } = printout.pieceAt(range.start);
      const whole = message as WholeMessage;
      whole.lines = lines;
      whole.timeMs = byPluginClock(records, index, timeMs);
      this.waiting.push(whole);
    } else {
      const owner = this.ownerOf(message);
      if (owner) owner.lines.last = lines.last;
      if (owner && holds === 'headers') owner.headers = message.headers;
      else if (owner) Object.assign(owner, { body: message.body, holds: 'whole' });
    }
    this.release(MOST_WAITING);
  }

  /** Without an id, headers follow their start line at once, and only its length ties a body to its message. */
  private ownerOf(part: LoggedMessage): WholeMessage | undefined {
    const open = this.waiting.filter(
      ({ holds, direction, printout, pairKey }) =>
        holds === 'start' &&
        direction === part.direction &&
        printout.source === part.printout.source &&
        (part.pairKey === null || pairKey === part.pairKey),
    );
    if (part.holds === 'headers') return open.findLast((message) => message.headers().length === 0);
    const able = open.filter(mayHaveBody);
    const lengths = able.length > 1 ? lengthsOf(part.body()?.text ?? '') : [];
    return able.findLast((message) => lengths.includes(statedLength(message))) ?? able.at(-1);
  }

  private release(mostKept: number): void {
    for (let next; (next = this.waiting[0]) && (next.holds === 'whole' || this.waiting.length > mostKept);) {
      this.waiting.shift();
      this.emit(next);
    }
  }
}

function statedLength(message: LoggedMessage): number {
  return Number(headerOf(message.headers(), 'content-length') ?? NaN);
}

function mayHaveBody(message: LoggedMessage): boolean {
  return message.status !== 204 && message.method !== 'GET' && statedLength(message) !== 0;
}

/** How long a body may have been when it was sent: loggers indent JSON, and drop a last line break. */
function lengthsOf(body: string): number[] {
  const json = body.length < LONGEST_MEASURED_BODY ? parseJsonObject(body) : null;
  return [body, ...(json ? [JSON.stringify(json)] : [])].flatMap(({ length }) => [length, length + 1]);
}
