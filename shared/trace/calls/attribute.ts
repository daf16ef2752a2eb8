import { append } from '../../base/multimap';
import type { Call } from '../http/call';
import type { Rpc, Run } from '../model';
import type { Clues } from './clues';
import { byId, byName } from './mentions';
import { tieRpcs } from './tie-rpcs';
import { callersOf, CallerSweep, type Caller } from './callers';

/** Dumps are relayed late, so a response can be logged this long after its resource has ended. */
const RELAY_MS = 50;

/** No line says which resource made a call. Type, time and content often do; where they don't, none is named. */
export function attributeCalls(run: Run, calls: Call[], clues: Clues): void {
  if (run.rpcs.length + calls.length === 0) return;
  const rpcById = new Map(calls.length > 0 ? run.rpcs.map((rpc, index) => [rpc.requestId, index]) : []);
  const contents = new Map<Rpc, string[]>();
  for (const { exchange, requestId, content } of calls) {
    exchange.rpc = rpcById.get(requestId ?? '') ?? null;
    const rpc = run.rpcs[exchange.rpc ?? -1];
    if (rpc) append(contents, rpc, content);
  }
  const callers = callersOf(run, clues);
  tieRpcs(run, callers, contents);
  if (calls.length > 0 && callers.length > 0) tieExchanges(run, calls, callers);
}

/** An exchange belongs to its provider call's resource. One that names no call is tied by itself. */
function tieExchanges(run: Run, calls: Call[], callers: Caller[]): void {
  // `google-beta` serves the same types as `google`.
  const family = (provider: string | null): string => provider?.split('-', 1)[0] ?? '';
  const sweep = new CallerSweep(
    callers.filter(({ span }) => span.endMs !== null || span.status === 'unfinished'),
    ({ span }) => family(span.provider),
  );
  const rpcsBySpan = new Map<number | null, number[]>();
  run.rpcs.forEach((rpc, index) => append(rpcsBySpan, rpc.span, index));
  for (const call of calls.toSorted((a, b) => (a.exchange.startMs ?? 0) - (b.exchange.startMs ?? 0))) {
    const { exchange } = call;
    const { startMs, endMs } = exchange;
    const rpc = exchange.rpc === null ? undefined : run.rpcs[exchange.rpc];
    if (rpc) Object.assign(exchange, { span: rpc.span, confidence: rpc.confidence });
    if (rpc || startMs === null) continue;
    const able = sweep.during(
      family(exchange.provider),
      startMs,
      Math.max(startMs, (endMs ?? startMs) - RELAY_MS),
    );
    const caller = able.length > 1 ? (byResponseId(able, call) ?? byContent(able, call)) : able[0];
    if (!caller) continue;
    const around = (index: number): boolean => (run.rpcs[index]?.startMs ?? Infinity) <= startMs;
    Object.assign(exchange, {
      span: caller.index,
      confidence: 'likely',
      rpc: rpcsBySpan.get(caller.index)?.findLast(around) ?? null,
    });
  }
}

/** An error often quotes the id that the API gave its refusal. */
function byResponseId(able: Caller[], { responseId, exchange }: Call): Caller | undefined {
  if (!responseId || exchange.pairingInferred) return undefined;
  const [only, second] = able.filter(({ span }) => span.error?.includes(responseId));
  return second ? undefined : only;
}

function byContent(able: Caller[], { exchange, content }: Call): Caller | undefined {
  const asked = `${exchange.operation} ${content}`;
  const [target = ''] = asked.toLowerCase().split('\n', 1);
  const letters = target.replace(/[^a-z\d]/g, '');
  const ofType = able.filter(({ address }) => letters.includes(address.type.split('_').at(-1) ?? ''));
  return byId(able, content) ?? (ofType.length === 1 ? ofType[0] : byName(ofType, asked));
}
