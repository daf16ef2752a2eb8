import { detach } from '../../base/detach';
import type { WholeMessage } from '../../http/whole-messages';
import type { Call } from './call';

/** A request that has no response yet. */
export interface Sent {
  call: Call;
  method: string | null;
  sentMs: number;
  /** How many requests that were sent after it have been answered. */
  overtaken: number;
  /** The words of its content, once a response has been compared with it. */
  words: string[] | null;
}

type Channels = Map<WholeMessage['pairKey'], Sent[]>;

/** These limits keep the work for one response small, however many requests never get theirs. */
const MOST_IN_FLIGHT = 256;
const OVERTAKEN_UNTIL_STALE = 200;
const MOST_STALE = 8;

/** The unanswered requests, oldest first, by the source and the key that their responses will have. */
export class InFlight {
  private readonly sources = new Map<string, Channels>();

  like(message: WholeMessage): Sent[] {
    return this.channelsOf(message).get(message.pairKey) ?? [];
  }

  add(request: WholeMessage, call: Call): void {
    const { pairKey } = request;
    const waiting = this.like(request);
    if (waiting.length === 0) this.channelsOf(request).set(pairKey && detach(pairKey), waiting);
    if (waiting.length === MOST_IN_FLIGHT) waiting.shift();
    waiting.push({
      call,
      method: call.exchange.method,
      sentMs: call.exchange.startMs ?? 0,
      overtaken: 0,
      words: null,
    });
  }

  /** `answered` is false for a request that its client has given up. */
  remove(message: WholeMessage, sent: Sent, answered: boolean): void {
    const waiting = this.like(message);
    const at = waiting.indexOf(sent);
    if (at < 0) return;
    waiting.splice(at, 1);
    if (answered) for (const earlier of waiting.slice(0, at)) earlier.overtaken++;
    // The older a request, the more it has been overtaken.
    while (waiting.length > MOST_STALE && (waiting[MOST_STALE]?.overtaken ?? 0) > OVERTAKEN_UNTIL_STALE)
      waiting.shift();
    if (waiting.length === 0) this.channelsOf(message).delete(message.pairKey);
  }

  private channelsOf({ printout: { source } }: WholeMessage): Channels {
    let channels = this.sources.get(source);
    if (!channels) this.sources.set(source, (channels = new Map() as Channels));
    return channels;
  }
}
