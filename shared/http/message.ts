import type { Printout, TextRange } from './printout';

export type Direction = 'request' | 'response';

/** A header's value or a body, and where it stands: in a range of the printout's text, or in one of its fields. */
export type Part = { text: string } & (TextRange | { field: string });

export interface Header {
  name: string;
  value: Part;
}

/** A request or a response, or as much of one as a printout holds. Its strings are slices of their blocks. */
export interface LoggedMessage {
  direction: Direction;
  printout: Printout;
  range: TextRange;
  /** Some loggers print the start line, the headers and the body one by one. A `quote` repeats another message. */
  holds: 'whole' | 'start' | 'headers' | 'body' | 'quote';
  /** A response has a method or a URL only where the log repeats its request's. */
  method: string | null;
  url: string | null;
  status: number | null;
  /** The words after the status code. */
  reason: string | null;
  /** The API's own name for the call, such as `SSM/PutParameter`. */
  operation: string | null;
  /** What a request and its response have in common, where the log gives anything. */
  pairKey: string | null;
  /** 1 for a first try, where the client counts them. */
  attempt: number | null;
  /** How long a response took, by the client's own measure. */
  durationMs: number | null;
  /** Read when asked for, since most readers need few of them. */
  headers: () => Header[];
  body: () => Part | null;
}

/** One way of writing HTTP messages into a log. */
export interface HttpForm {
  /** `read` sees only the printouts that hold one of these texts. */
  anchors: string[];
  /** And only those whose text matches this. It is tested first, so it suits a form whose anchors are common words. */
  title?: RegExp;
  read(printout: Printout): LoggedMessage[];
}

export const METHOD = '(?:GET|HEAD|PUT|POST|PATCH|DELETE|OPTIONS|LIST|MERGE|COPY|LOCK|UNLOCK)';

/** A message of which nothing is known but what `known` says. It covers its whole printout unless told. */
export function messageIn(
  printout: Printout,
  direction: Direction,
  known: Partial<LoggedMessage>,
): LoggedMessage {
  return {
    direction,
    printout,
    range: known.range ?? { start: 0, end: printout.text.length },
    holds: known.holds ?? 'whole',
    method: known.method ?? null,
    url: known.url ?? null,
    status: known.status ?? null,
    reason: known.reason ?? null,
    operation: known.operation ?? null,
    pairKey: known.pairKey ?? null,
    attempt: known.attempt ?? null,
    durationMs: known.durationMs ?? null,
    headers: known.headers ?? noHeaders,
    body: known.body ?? noBody,
  };
}

const noHeaders = (): Header[] => [];
const noBody = (): null => null;

export function headerOf(headers: Header[], name: string): string | undefined {
  return headers.find((header) => header.name.length === name.length && header.name.toLowerCase() === name)
    ?.value.text;
}
