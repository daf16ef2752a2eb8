import { lastLineOf, type BlockSource } from '../../parse/block';
import { frameRecords } from '../../parse/frame';
import { RecordCursor } from '../cursor';
import type { Exchange, HttpMessage } from '../model';
import type { RunRecord } from '../run-record';
import { DumpMessages } from './dump-messages';
import { readFieldMessage } from './field-messages';
import type { LoggedMessage } from './message';

/** Finds requests and responses in any of the ways that providers log them. */
export class MessageReader {
  private readonly dumps: DumpMessages;

  constructor(private readonly emit: (message: LoggedMessage) => void) {
    this.dumps = new DumpMessages(emit);
  }

  read(record: RunRecord): void {
    // Most lines are TRACE, and the transports log at DEBUG.
    if (record.level === 'trace' && this.dumps.idle) return;
    this.dumps.read(record);
    const message = readFieldMessage(record);
    if (message) this.emit(message);
  }

  flush(): void {
    this.dumps.flush();
  }
}

export interface HttpMessages {
  request: HttpMessage | null;
  response: HttpMessage | null;
}

/** The headers and bodies of the given exchanges, in their order, from one pass over the lines they span. */
export async function readHttpMessages(log: BlockSource, exchanges: Exchange[]): Promise<HttpMessages[]> {
  const ranges = exchanges.flatMap(({ request, response }) => [request ?? [], response ?? []].flat());
  const found = new Map<number | undefined, HttpMessage | null>(ranges.map(({ first }) => [first, null]));
  const first = ranges.reduce((line, range) => Math.min(line, range.first), Infinity);
  const last = ranges.reduce((line, range) => Math.max(line, range.last), 0);
  const reader = new MessageReader(({ lines, headers, body }) => {
    if (found.has(lines.first)) found.set(lines.first, structuredClone({ headers, body }));
  });
  for await (const block of ranges.length > 0 ? log.blocks({ first, last }) : []) {
    const records = frameRecords(block);
    const record = new RecordCursor(records);
    const end = records.indexOfLine(Math.min(last, lastLineOf(block)));
    for (let index = records.indexOfLine(first); index <= end; index++) {
      record.moveTo(records, index);
      if (record.kind === 'log') reader.read(record);
    }
  }
  reader.flush();
  return exchanges.map(({ request, response }) => ({
    request: found.get(request?.first) ?? null,
    response: found.get(response?.first) ?? null,
  }));
}
