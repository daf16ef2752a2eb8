import { least } from 'd3-array';
import type { WholeMessage } from '../../http/whole-messages';
import { pathOf, type Call } from './call';
import { InFlight, type Sent } from './in-flight';

/** A refusal that could answer any of several requests. */
interface Undecided {
  response: WholeMessage;
  candidates: Sent[];
}

const MOST_UNDECIDED = 64;
const COMPARED_CHARS = 8000;
/** Of two requests that fit a response alike, one that is this much older has probably timed out. */
const TIMED_OUT_MS = 5000;
/** A client's own measure of a call and the log's times differ by less than this. */
const MEASURE_SLACK_MS = 50;

/**
 * Decides which request a response answers: by id, URL or stated duration, else by its words, else by ruling the
 * others out.
 */
export class Pairing {
  private readonly inFlight = new InFlight();
  private undecided: Undecided[] = [];

  /** `call` is undefined for a response whose request is not in the log. */
  constructor(private readonly onPaired: (response: WholeMessage, call: Call | undefined) => void) {}

  send(request: WholeMessage, call: Call): void {
    const isSame = ({ call: { content, exchange } }: Sent): boolean =>
      content === call.content && exchange.method === call.exchange.method;
    // A request that is sent again was the one refused, or else it got no answer at all.
    const refusal = this.undecided.find(({ candidates }) => candidates.some(isSame));
    if (refusal) refusal.candidates = refusal.candidates.filter(isSame).slice(0, 1);
    this.decide(1);
    const isRetry = (request.attempt ?? 1) > 1;
    const givenUp =
      isRetry &&
      this.inFlight
        .like(request)
        .find((sent) => sent.call.exchange.attempt + 1 === request.attempt && isSame(sent));
    if (givenUp) this.inFlight.remove(request, givenUp, false);
    this.inFlight.add(request, call);
  }

  receive(response: WholeMessage): void {
    const waiting = this.inFlight.like(response);
    if (response.url) return this.pair(response, waiting.findLast(askedFor(response)), false);
    if (waiting.length < 2) return this.pair(response, waiting[0], false);
    const timed = sentAsStated(waiting, response);
    if (timed) return this.pair(response, timed, false);
    const best = withoutTimedOut(bestFitting(waiting, response));
    if (best.length > 1 && (response.status ?? 0) >= 400) this.undecided.push({ response, candidates: best });
    else this.pair(response, best[0], true);
    const refusals = this.undecided.filter(({ candidates }) => candidates[0] === best[0]).length;
    this.decide(this.undecided.length > MOST_UNDECIDED ? Infinity : refusals === best.length ? refusals : 1);
  }

  flush(): void {
    this.decide(Infinity);
  }

  /** Settles the refusals that have no more than `most` candidates left, in favour of the oldest. */
  private decide(most: number): void {
    for (let entry; (entry = this.undecided.find(({ candidates }) => candidates.length <= most));) {
      const { response, candidates } = entry;
      this.undecided = this.undecided.filter((other) => other.response !== response);
      const earlier = ({ call }: Sent): boolean => call.exchange.line < response.lines.first;
      this.pair(response, candidates[0] ?? this.inFlight.like(response).findLast(earlier), true);
    }
  }

  private pair(response: WholeMessage, sent: Sent | undefined, inferred: boolean): void {
    if (sent) {
      sent.call.exchange.pairingInferred = inferred;
      this.inFlight.remove(response, sent, true);
      for (const entry of this.undecided)
        entry.candidates = entry.candidates.filter((other) => other !== sent);
    }
    this.onPaired(response, sent?.call);
  }
}

function askedFor({ url, method }: WholeMessage): (sent: Sent) => boolean {
  const path = pathOf(url);
  return ({ call: { exchange } }) =>
    pathOf(exchange.url) === path && (method ?? exchange.method) === exchange.method;
}

/** The one request that was sent as long ago as the response says. */
function sentAsStated(waiting: Sent[], { durationMs, timeMs: endMs }: WholeMessage): Sent | undefined {
  if (durationMs === null || endMs === null) return undefined;
  const errorOf = ({ sentMs }: Sent): number => Math.abs(endMs - durationMs - sentMs);
  const nearest = least(waiting, errorOf);
  const isAlone = waiting.every((sent) => sent === nearest || errorOf(sent) > MEASURE_SLACK_MS);
  return nearest && isAlone && errorOf(nearest) <= MEASURE_SLACK_MS ? nearest : undefined;
}

/** The requests that a response's status and words fit best, oldest first. */
function bestFitting(waiting: Sent[], response: WholeMessage): Sent[] {
  const { status } = response;
  const words = (text: string): Set<string> => new Set(text.match(/[\w-]{3,}/g));
  const answer = words(response.body()?.text.slice(0, COMPARED_CHARS) ?? '');
  const fits = waiting.map((sent) => {
    const { method } = sent;
    const asked = (sent.words ??= [...words(sent.call.content)]);
    const statusFits = status === 201 ? method !== 'GET' : status !== 404 || method !== 'POST';
    const echoed = asked.reduce((count, word) => count + Number(answer.has(word)), 0);
    return Number(statusFits) + echoed / (asked.length + 1);
  });
  const best = Math.max(...fits);
  return waiting.filter((_, index) => fits[index] === best);
}

function withoutTimedOut(candidates: Sent[]): Sent[] {
  const latestMs = candidates.at(-1)?.sentMs ?? 0;
  return candidates.filter(({ sentMs }) => latestMs - sentMs < TIMED_OUT_MS);
}
