import { isThrottling } from '../../http/throttling';
import { CALL_DIAGNOSED, PLUGIN_INTERRUPTED, POLL_PAUSE } from '../../parse/phrases/plugins';
import type { RunRecord } from '../run-record';
import { excerpt } from '../excerpt';
import { millisecondsOf } from '../../base/go-duration';
import { firstLineOf } from './first-line';
import type { SignalStore } from './store';

/** Providers say what matters in a few words; the rest of a long record is fields or a body. */
const HEAD_CHARS = 600;
const WORTH_A_LOOK = /retrying in |sleeping for |gone|state|onger exists/i;
const GONE =
  /because it(?:'s| is) gone|(?:not found|not exist|no longer exists|deleted|gone).{0,60}remov\w+ (?:it |\w+ )?from (?:the )?(?:terraform |tf)?state|removing .{0,300} from (?:the )?state(?:file)?,? (?:because|as|since) it (?:no longer exists|was not found|does not exist)/i;
const HTTP_RETRY = /^([A-Z]+) (\S+?)(?: \(status: (\d+)\))?: retrying in (\S+)/;
const PAUSE = /(?:sleeping for|retrying in) (\S+)/i;

export function readProviderLine(store: SignalStore, record: RunRecord): void {
  const { source } = record;
  const pause = POLL_PAUSE.valuesIn(record)?.pause;
  if (pause) {
    store.add(record, source, { kind: 'poll', source, delayMs: 0 }).delayMs += millisecondsOf(pause);
  } else if (CALL_DIAGNOSED.isIn(record) && record.field('tf_req_id') === null) {
    // A paste may leave out the fields that would make it a call's error.
    const text = excerpt(record.field('diagnostic_summary') ?? '');
    store.add(record, text, { kind: 'error', text, address: null });
  } else if (PLUGIN_INTERRUPTED.isIn(record)) {
    store.add(record, '', { kind: 'interrupt', printed: false });
  } else if (record.level !== 'trace' && WORTH_A_LOOK.test(record.message.slice(0, HEAD_CHARS))) {
    readRemark(store, record, withoutFields(excerpt(firstLineOf(record.message))));
  }
}

function readRemark(store: SignalStore, record: RunRecord, text: string): void {
  const { source } = record;
  if (GONE.test(text)) {
    const resourceType = record.field('tf_resource_type');
    store.add(record, String(record.line), { kind: 'gone', source, text, address: null, resourceType });
    return;
  }
  const [, method, url, code, httpDelay] = HTTP_RETRY.exec(text) ?? [];
  const delay = httpDelay ?? (isThrottling(null, text) ? PAUSE.exec(text)?.[1] : undefined);
  if (!delay) return;
  const operation = url ? `${method} ${url.replace(/^\w+:\/\/[^/]*|\?.*/g, '')}` : 'API calls';
  const status = url ? Number(code) || null : 429;
  const key = `${source} ${operation} ${status}`;
  const retry = store.add(record, key, { kind: 'retry', source, operation, status, delayMs: 0 });
  retry.delayMs += millisecondsOf(delay);
}

function withoutFields(text: string): string {
  return text.replace(/: (?:[@\w.]+)=.*$/, '');
}
