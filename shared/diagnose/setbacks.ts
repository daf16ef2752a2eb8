import { greatest, sum } from 'd3-array';
import { formatDuration, plural } from '../base/format';
import { isThrottling } from '../http/throttling';
import type { Exchange, ExchangeIndex, Run, SpanIndex } from '../trace/model';
import { signalsOf } from '../trace/signals/signal';
import { distinct, groupBy } from '../base/groups';
import { append } from '../base/multimap';
import { apiWords } from './api-answer';
import { providerOf } from './wording';

/** A call that an API turned down, or several that a provider mentions without dumping them. */
export interface Setback {
  operation: string;
  status: number | null;
  /** What the API said. */
  error: string | null;
  throttled: boolean;
  count: number;
  retried: boolean;
  /** From the start of the refused call to the start of its retry. */
  lostMs: number;
  line: number;
  exchange: ExchangeIndex | null;
  span: SpanIndex | null;
}

/** The calls that were throttled or retried, in order. */
export function setbacksOf(run: Run): Setback[] {
  const dumped = fromExchanges(run.http);
  const seen = new Set(
    dumped.map(({ exchange, status }) => `${run.http[exchange ?? -1]?.provider} ${status}`),
  );
  const mentioned = signalsOf(run, 'retry')
    .filter(({ source, status }) => !seen.has(`${providerOf(source)} ${status}`))
    .map(({ operation, status, count, delayMs, line }): Setback => {
      const throttled = isThrottling(status, null);
      return {
        operation,
        status,
        error: null,
        throttled,
        count,
        retried: true,
        lostMs: delayMs,
        line,
        exchange: null,
        span: null,
      };
    });
  return [...dumped, ...mentioned].sort((a, b) => a.line - b.line);
}

function fromExchanges(http: Exchange[]): Setback[] {
  const setbacks: Setback[] = [];
  const awaitingRetry = new Map<string, { setback: Setback; startMs: number | null }[]>();
  http.forEach((exchange, index) => {
    const { status, error, attempt } = exchange;
    const succeeded = status !== null && status < 400 && error === null;
    if (succeeded && attempt <= 1) return;
    const { operation, startMs, span } = exchange;
    const keyOf = (nth: number): string => `${nth} ${exchange.rpc} ${operation} ${exchange.url}`;
    const earlier = attempt > 1 ? awaitingRetry.get(keyOf(attempt))?.pop() : undefined;
    if (earlier) {
      earlier.setback.retried = true;
      earlier.setback.lostMs = Math.max(0, (startMs ?? 0) - (earlier.startMs ?? Infinity));
    }
    if (succeeded) return;
    const throttled = isThrottling(status, error);
    const line = exchange.response?.first ?? exchange.line;
    const setback = {
      operation,
      status,
      error,
      throttled,
      count: 1,
      retried: false,
      lostMs: 0,
      line,
      exchange: index,
      span,
    };
    setbacks.push(setback);
    append(awaitingRetry, keyOf(attempt + 1), { setback, startMs });
  });
  return setbacks.filter(({ throttled, retried }) => throttled || retried);
}

export function totalsOf(setbacks: Setback[]): { calls: number; retries: number; lostMs: number } {
  return {
    calls: sum(setbacks, ({ count }) => count),
    retries: sum(setbacks, ({ count, retried }) => (retried ? count : 0)),
    lostMs: sum(setbacks, ({ lostMs }) => lostMs),
  };
}

/** A line for each operation, the costliest first. */
export function linesByOperation(setbacks: Setback[]): string[] {
  return [...groupBy(setbacks, ({ operation }) => operation)]
    .map(([operation, group]) => ({ operation, group, ...totalsOf(group) }))
    .sort((a, b) => b.lostMs - a.lostMs)
    .map(({ operation, group, calls, retries, lostMs }) => {
      const answers = distinct(group.map(({ status }) => (status === null ? 'no answer' : `HTTP ${status}`)));
      const lost = lostMs > 0 ? `, ${formatDuration(lostMs)} lost` : '';
      return `${operation}: ${plural(calls, 'call')} (${answers.join(', ')}), ${retries} retried${lost}`;
    });
}

/** The API's own words in the costliest of the calls. */
export function wordsOf(setbacks: Setback[]): string | null {
  const worded = groupBy(
    setbacks.filter(({ error }) => error !== null),
    ({ error }) => error ?? '',
  );
  const [error] = greatest(worded, ([, same]) => totalsOf(same).lostMs) ?? [];
  return error === undefined ? null : apiWords(error);
}

export function costOf(setbacks: Setback[]): string | null {
  const { retries, lostMs } = totalsOf(setbacks);
  if (lostMs === 0) return null;
  return `That cost ${formatDuration(lostMs)}${retries > 1 ? ', summed over calls that may have overlapped' : ''}.`;
}
