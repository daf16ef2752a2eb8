import { median, sum } from 'd3-array';
import { formatDuration, plural } from '../../base/format';
import { distinct } from '../../base/groups';
import { parseAddress } from '../../trace/address';
import type { Exchange, Run } from '../../trace/model';
import { apiOperationsOf, durationOf, indexesByOperation } from '../api-time';
import type { Finding } from '../model';
import { isCostly } from '../time/engine-work';
import { listOf, sentences } from '../wording';
import { atExchange, finding, type Facts } from './finding';

const SLOW_CALL_MS = 1000;
const LEAST_SHARE = 1 / 3;
const MANY_CALLS = 100;

/** One operation that took much of the time that the run spent on its APIs. */
export function slowApi({ run }: Facts): Finding[] {
  const operations = apiOperationsOf(run);
  const [top] = operations;
  const allMs = sum(operations, ({ totalMs }) => totalMs);
  const longest = run.http[top?.longest ?? -1];
  if (!top || !longest || !isCostly(run, top.totalMs) || top.totalMs < allMs * LEAST_SHARE) return [];
  const indexes = indexesByOperation(run.http).get(top.operation) ?? [];
  const own = indexes.map((index) => [index, run.http[index] as Exchange] as const);
  const slow = own.filter(([, exchange]) => (durationOf(exchange) ?? 0) >= SLOW_CALL_MS);
  const slowMs = sum(slow, ([, exchange]) => durationOf(exchange));
  const isSlow = slowMs >= top.totalMs / 2;
  if (!isSlow && top.calls < MANY_CALLS) return [];
  const costly = isSlow ? slow : own;
  const typical = formatDuration(median(costly, ([, exchange]) => durationOf(exchange)) ?? 0);
  return [
    finding({
      kind: 'slow-api',
      severity: 'info',
      title: isSlow
        ? `The API was slow to answer ${top.operation}`
        : `The provider called ${top.operation} very often`,
      message: sentences(
        `It took ${formatDuration(top.totalMs)} of the API’s ${formatDuration(allMs)}${top.calls > 1 ? ', summed over calls that may have overlapped' : ''}.`,
        top.calls > 1 &&
          `${costly.length < top.calls ? `${costly.length} of its` : 'Its'} ${plural(top.calls, 'call')} took about ${typical}${costly.length > 1 ? ' each' : ''}.`,
        isSlow &&
          callersOf(
            run,
            slow.map(([, exchange]) => exchange),
          ),
      ),
      advice: isSlow
        ? 'That time is the service’s or the network’s. See what the slow requests ask for, and whether a filter or a smaller object would be answered sooner.'
        : 'Each call is quick, so only fewer would help: split the configuration, or read shared data once instead of in each module.',
      count: costly.length,
      evidence: [atExchange('Longest call', longest)],
      spans: distinct(costly.map(([, { span }]) => span)),
      exchanges: costly.map(([index]) => index),
    }),
  ];
}

function callersOf(run: Run, exchanges: Exchange[]): string | null {
  const tied = exchanges.flatMap(({ span }) => run.spans[span ?? -1]?.address ?? []);
  const addresses = distinct(tied);
  if (addresses.length === 0) return null;
  const [module, other] = distinct(addresses.map((address) => parseAddress(address)?.module));
  const callers =
    module && other === undefined && addresses.length > 1 ? `resources in ${module}` : listOf(addresses);
  if (tied.length < exchanges.length)
    return `Those that could be tied to a resource were made by ${callers}.`;
  return `${exchanges.length > 1 ? 'They were' : 'It was'} made by ${callers}.`;
}
