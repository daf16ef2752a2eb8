import type { LineRange } from '../../parse/block';
import type { HttpMessage, RunMs } from '../model';
import type { RunRecord } from '../run-record';

/** A request or a response as logged. Its strings are still slices of their blocks. */
export interface LoggedMessage extends HttpMessage {
  direction: 'request' | 'response';
  source: string;
  lines: LineRange;
  timeMs: RunMs | null;
  method: string | null;
  url: string | null;
  status: number | null;
  operation: string | null;
  /** What a request and its response have in common, where the log gives anything. */
  pairKey: string | null;
  /** The `tf_req_id` of the provider call that it is part of. */
  requestId: string | null;
}

export function newMessage(record: RunRecord, direction: LoggedMessage['direction']): LoggedMessage {
  return {
    direction,
    source: record.source,
    lines: { first: record.line, last: record.lastLine },
    timeMs: record.pluginTimeMs,
    method: null,
    url: null,
    status: null,
    operation: null,
    pairKey: null,
    requestId: record.field('tf_req_id'),
    headers: [],
    body: '',
  };
}

export function headerOf({ headers }: HttpMessage, name: string): string | undefined {
  return headers.find(([key]) => key.toLowerCase() === name)?.[1];
}

/** Requests are logged as sent: a path, and the host in a header. The scheme is not logged. */
export function absoluteUrl(target: string, host: string | undefined): string {
  return host && target.startsWith('/') ? `https://${host}${target}` : target;
}
