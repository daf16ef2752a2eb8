import type { RunRecord } from '../run-record';
import { absoluteUrl, headerOf, newMessage, type LoggedMessage } from './message';

const HEADING =
  /(Request|Response)(?: (\S+\/\S+))?(?: Details| for (\S+?))?: *$|^=+ Begin \w+ (Request|Response)/;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
const START_LINE = /^(?:([A-Z]{3,7}) (\S+) HTTP\/[\d.]+|HTTP\/[\d.]+ (\d{3})\b.*)$/;
const CLOSING_ROW = /^(?:-{40,}|=+ End )/;
const TRAILING_FIELDS = /: (?:[@\w.]+=\S+ )*timestamp=\S+$/;
const AWS_BODY = /^\[aws-sdk-go\] (?!DEBUG)/;
const LONGEST_HEADING = 4000;
const LINES_UNTIL_START = 4;
const MOST_AWAITED_BODIES = 32;
const LONGEST_BODY = 16 * 1024 * 1024;

interface Dump {
  message: LoggedMessage;
  part: 'heading' | 'headers' | 'body';
  lines: number;
}

/**
 * HTTP messages that are dumped as sent, below a heading: in one record, or with a plugin's prefix on each
 * line and other plugins' lines between them.
 */
export class DumpMessages {
  private readonly open = new Map<string, Dump>();
  private awaitingBody: LoggedMessage[] = [];

  /** `emit` hears of a message again if its body comes later. */
  constructor(private readonly emit: (message: LoggedMessage) => void) {}

  get idle(): boolean {
    return this.open.size === 0;
  }

  read(record: RunRecord): void {
    const { source, message } = record;
    const dump = this.open.size > 0 ? this.open.get(source) : undefined;
    if (dump && record.bare && record.field('@caller') === null && !HEADING.test(firstLine(message))) {
      return this.readLines(record, dump, message);
    }
    if (dump) this.close(dump);
    if (this.awaitingBody.length > 0 && AWS_BODY.test(message)) this.readAwsBody(record);
    else this.readHeading(record);
  }

  flush(): void {
    for (const dump of this.open.values()) this.close(dump);
  }

  private readHeading(record: RunRecord): void {
    const heading = firstLine(record.message);
    if (!heading.endsWith(':') && !heading.startsWith('=')) return;
    const [found, direction, operation, url, azureAdDirection] = HEADING.exec(heading) ?? [];
    if (!found) return;
    const message = newMessage(
      record,
      (direction ?? azureAdDirection) === 'Request' ? 'request' : 'response',
    );
    message.operation = operation ?? null;
    message.url = url ?? null;
    message.pairKey = operation ?? (url ? null : (UUID.exec(heading)?.[0] ?? null));
    const dump: Dump = { message, part: 'heading', lines: 0 };
    this.open.set(record.source, dump);
    const headingEnd = record.message.indexOf('\n');
    if (headingEnd < 0) return;
    this.readLines(record, dump, record.message.slice(headingEnd + 1).replace(TRAILING_FIELDS, ''));
    if (this.open.has(record.source)) this.close(dump);
  }

  private readLines(record: RunRecord, dump: Dump, text: string): void {
    const { message } = dump;
    message.lines.last = record.lastLine;
    for (const line of text.split('\n')) {
      if (CLOSING_ROW.test(line) || (dump.part === 'heading' && dump.lines++ > LINES_UNTIL_START))
        return this.close(dump);
      const header = dump.part === 'headers' ? /^([\w-]+): ?(.*)/.exec(line) : null;
      if (dump.part === 'heading') readStartLine(dump, line.trim());
      else if (header) message.headers.push([header[1] ?? '', header[2] ?? '']);
      else {
        // A web page drops the empty line that ends the headers.
        dump.part = 'body';
        if (message.body.length < LONGEST_BODY) message.body += `${line}\n`;
      }
    }
  }

  private close({ message, part }: Dump): void {
    this.open.delete(message.source);
    if (part === 'heading') return;
    message.body = message.body.trim();
    if (message.method && message.url) message.url = absoluteUrl(message.url, headerOf(message, 'host'));
    if (message.status !== null && message.operation && message.body === '') {
      this.awaitingBody = [...this.awaitingBody.slice(-MOST_AWAITED_BODIES), message];
    }
    this.emit(message);
  }

  /** The first AWS SDK logs a response's body in a record of its own, which only its length ties to it. */
  private readAwsBody(record: RunRecord): void {
    const body = record.message.replace(AWS_BODY, '').replace(TRAILING_FIELDS, '');
    const own = this.awaitingBody.filter(({ source }) => source === record.source);
    const message =
      own.findLast((response) => Number(headerOf(response, 'content-length')) === body.length) ?? own.at(-1);
    if (!message) return;
    this.awaitingBody = this.awaitingBody.filter((response) => response !== message);
    this.open.set(record.source, { message, part: 'body', lines: 0 });
    message.body = `${body}\n`;
    message.lines.last = record.lastLine;
  }
}

function firstLine(text: string): string {
  const end = text.indexOf('\n');
  return text.slice(0, Math.min(end < 0 ? text.length : end, LONGEST_HEADING)).trimEnd();
}

function readStartLine(dump: Dump, line: string): void {
  const [found, method, target, status] = START_LINE.exec(line) ?? [];
  if (!found) return;
  dump.part = 'headers';
  if (method) Object.assign(dump.message, { method, url: target });
  else dump.message.status = Number(status);
}
