import { UUID_SOURCE } from '../../base/uuid';
import { headerOf, messageIn, METHOD, type HttpForm, type LoggedMessage } from '../message';
import { absoluteUrl, attemptIn, headersAt, partIn } from '../parts';
import type { Printout } from '../printout';

/** At the start of a line, or after words such as `AzureRM Request:` or `Dump Response`. The lookahead saves time. */
const START_LINE = new RegExp(
  String.raw`(?=${METHOD} |HTTP/)(?<=^(?:[<>] )?|^[^\n"]{0,300}(?:[Rr]equest|[Rr]esponse)(?:[^\n"]{0,300}:)? )(?:(${METHOD}) (\S+) HTTP/[\d.]+|HTTP/[\d.]+ (\d{3})(?: ([^\n]*))?)$`,
  'gm',
);
const CLOSING_ROW = /^(?:-{20,}|=+ End .*)$/;
const BLANK_LINE = /[<>]?\n/y;
const HEADING_CHARS = 4000;
/** An error or a remark may repeat a message: `got HTTP response code 429 with body: HTTP/1.1 429 ...`. */
const BEFORE_QUOTE = /(?<!(?:request|response)(?: details| dump| for \S+)?): $/i;
const OPERATION = /(?:Request|Response) (\S+\/\S+) Details:/;
const ANSWERED_URL = /Response for (\S+?):(?:\s|$)/;
/** The last in a heading names the exchange. One before it is part of a URL. */
const UUID = new RegExp(UUID_SOURCE, 'g');

/** A message as it goes over the wire, the way Go's `httputil` dumps it, under any heading or none. */
export const wire: HttpForm = {
  anchors: ['HTTP/'],
  read(printout) {
    const text = printout.text.slice(0, printout.end);
    const messages: LoggedMessage[] = [];
    for (let startLine = startLineFrom(text, 0), from = 0; startLine;) {
      const { headers, end: headersEnd } = headersAt(text, endOf(startLine) + 1, text.length);
      // A batch request has whole messages in its body.
      const isBatch = headerOf(headers, 'content-type')?.startsWith('multipart/');
      const next = isBatch ? null : startLineFrom(text, headersEnd);
      const limit = next ? Math.max(headersEnd, headingStart(text, next.index)) : text.length;
      BLANK_LINE.lastIndex = headersEnd;
      // A web page drops the empty line that ends the headers.
      const bodyStart = BLANK_LINE.test(text) ? Math.min(BLANK_LINE.lastIndex, limit) : headersEnd;
      const body = partIn(text, bodyStart, bodyEnd(text, bodyStart, limit));
      const heading = text.slice(Math.max(from, startLine.index - HEADING_CHARS), startLine.index);
      const known = { range: { start: from, end: limit }, headers: () => headers, body: () => body };
      messages.push(messageOf(printout, startLine, heading, known));
      startLine = next;
      from = limit + 1;
    }
    return messages;
  },
};

function messageOf(
  printout: Printout,
  { 1: method, 2: target = '', 3: status, 4: reason }: RegExpExecArray,
  heading: string,
  known: Pick<LoggedMessage, 'range' | 'headers' | 'body'>,
): LoggedMessage {
  const operation = OPERATION.exec(heading)?.[1] ?? null;
  const url = method
    ? absoluteUrl(target, headerOf(known.headers(), 'host'))
    : (ANSWERED_URL.exec(heading)?.[1] ?? null);
  const pairKey =
    operation ?? printout.field('tf_req_id') ?? (url && !method ? null : heading.match(UUID)?.at(-1)) ?? null;
  // The first AWS SDK logs a response's body later.
  const awaitsBody = !method && heading.includes('[aws-sdk-go]') && !known.body();
  return messageIn(printout, method ? 'request' : 'response', {
    range: known.range,
    headers: known.headers,
    body: known.body,
    holds: heading.endsWith(': ') && BEFORE_QUOTE.test(heading) ? 'quote' : awaitsBody ? 'start' : 'whole',
    method: method ?? null,
    url,
    status: Number(status) || null,
    reason: reason ?? null,
    operation,
    pairKey,
    attempt: attemptIn(headerOf(known.headers(), 'amz-sdk-request')),
  });
}

/** Searches only the lines that name the protocol, since the pattern is slow to turn a long body away. */
function startLineFrom(text: string, from: number): RegExpExecArray | null {
  for (let at = text.indexOf('HTTP/', from); at >= 0;) {
    const start = text.lastIndexOf('\n', at) + 1;
    const end = text.indexOf('\n', at) + 1 || text.length;
    START_LINE.lastIndex = 0;
    const match = end - start > 4 * HEADING_CHARS ? null : START_LINE.exec(text.slice(start, end));
    if (match) {
      match.index += start;
      return match;
    }
    at = text.indexOf('HTTP/', end);
  }
  return null;
}

function endOf(match: RegExpExecArray): number {
  return match.index + match[0].length;
}

/** The line break before a further message of one printout, and before the lines that announce it. */
function headingStart(text: string, startLine: number): number {
  let start = text.lastIndexOf('\n', startLine);
  for (let lines = 0; lines < 2 && start > 0; lines++) {
    const above = text.lastIndexOf('\n', start - 1);
    if (!/^---\[ RE|^[^"{<]*Re(?:quest|sponse)\b[^"]*:$/.test(text.slice(above + 1, start).slice(0, 2000)))
      break;
    start = above;
  }
  return start;
}

/** The last row of dashes, since a body may hold such a row too. */
function bodyEnd(text: string, start: number, limit: number): number {
  for (let end = limit; end > start;) {
    const line = Math.max(start, text.lastIndexOf('\n', end - 1) + 1);
    if ((text[line] === '-' || text[line] === '=') && CLOSING_ROW.test(text.slice(line, end))) return line;
    end = line - 1;
  }
  return limit;
}
