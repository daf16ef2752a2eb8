import { detach } from '../../detach';
import { append, remove } from '../../lists';
import { excerpt } from '../excerpt';
import type { Exchange } from '../model';
import { parsePluginName } from '../plugin-name';
import type { RunRecord } from '../run-record';
import { errorInBody } from './body-error';
import { headerOf, type LoggedMessage } from './message';
import { MessageReader } from './messages';

/** An exchange, with what is needed to tie it to a resource. */
export interface Call {
  exchange: Exchange;
  requestId: string | null;
  /** The URL, then the start of the request's body. */
  content: string;
}

const CONTENT_CHARS = 400;
const MOST_IN_FLIGHT = 256;
const ID_SEGMENT = /(?<=\/)(?:\d+|(?=[^/]*\d)[^/]{16,})(?=\/|$)/g;
const RETRYABLE = /throttl|rate.?exceeded|limit.?exceeded|too many requests|slow.?down/i;

/** Pairs each response with its request. */
export class ExchangeReader {
  private readonly calls: Call[] = [];
  private readonly inFlight = new Map<string, Call[]>();
  private readonly answered = new WeakMap<LoggedMessage, Exchange>();
  /** By what they asked, the exchanges that a client would try again. */
  private readonly refused = new Map<string, Exchange>();
  private readonly messages = new MessageReader((message) => {
    if (message.direction === 'request') this.send(message);
    else this.receive(message);
  });

  read(record: RunRecord): void {
    this.messages.read(record);
  }

  flush(): void {
    this.messages.flush();
  }

  snapshot(): Call[] {
    const copies = this.calls.map((call) => ({ ...call, exchange: { ...call.exchange } }));
    return copies.sort((a, b) => a.exchange.line - b.exchange.line);
  }

  private send(request: LoggedMessage): void {
    const call = this.add(request);
    const { exchange } = call;
    exchange.request = request.lines;
    exchange.startMs = request.timeMs;
    const question = questionOf(call);
    const stated = /attempt=(\d+)/.exec(headerOf(request, 'amz-sdk-request') ?? '')?.[1];
    exchange.attempt = stated ? Number(stated) : (this.refused.get(question)?.attempt ?? 0) + 1;
    this.refused.delete(question);
    append(this.inFlight, detach(channelOf(request)), call);
  }

  private receive(response: LoggedMessage): void {
    const known = this.answered.get(response);
    const call = known
      ? this.calls.findLast((other) => other.exchange === known)
      : this.takeRequestOf(response);
    if (!call) return;
    const { exchange } = call;
    this.answered.set(response, exchange);
    exchange.response = { ...response.lines };
    exchange.status = response.status;
    exchange.endMs = response.timeMs === null ? null : Math.max(response.timeMs, exchange.startMs ?? 0);
    exchange.error = errorInBody(response.status, response.body);
    const status = response.status ?? 0;
    if (status === 429 || status >= 500 || RETRYABLE.test(exchange.error ?? ''))
      this.refused.set(questionOf(call), exchange);
  }

  private takeRequestOf(response: LoggedMessage): Call {
    const channel = channelOf(response);
    const waiting = (this.inFlight.get(channel) ?? []).slice(-MOST_IN_FLIGHT);
    const { url } = response;
    const call = url
      ? waiting.findLast(({ exchange }) => pathOf(exchange.url) === pathOf(url))
      : likeliest(waiting, response);
    if (!call) return this.add(response);
    call.exchange.pairingInferred = !url && waiting.length > 1;
    remove(this.inFlight, channel, call);
    return call;
  }

  private add(message: LoggedMessage): Call {
    const method = message.method && detach(message.method);
    const url = message.url && excerpt(message.url);
    const path = pathOf(url).replace(/\?.*/, '').replace(ID_SEGMENT, '{id}');
    const exchange: Exchange = {
      method,
      url,
      operation: message.operation
        ? detach(message.operation)
        : `${method ?? ''} ${path}`.trim() || 'unknown',
      status: null,
      error: null,
      pairingInferred: false,
      attempt: 1,
      provider: parsePluginName(message.source)?.name ?? (message.source || null),
      startMs: null,
      endMs: null,
      line: message.lines.first,
      request: null,
      response: null,
      rpc: null,
      span: null,
      confidence: null,
    };
    const body = message.direction === 'request' ? message.body.slice(0, CONTENT_CHARS) : '';
    const call = {
      exchange,
      requestId: message.requestId && detach(message.requestId),
      content: detach(`${pathOf(url)}\n${body}`),
    };
    this.calls.push(call);
    return call;
  }
}

function channelOf({ source, pairKey }: LoggedMessage): string {
  return `${source} ${pairKey}`;
}

function questionOf({ exchange, content }: Call): string {
  return `${exchange.provider} ${exchange.operation} ${content}`;
}

function pathOf(url: string | null): string {
  return url?.replace(/^\w+:\/\/[^/]*/, '') ?? '';
}

/** With no id to go by: the request that the response's status and words fit best, and of equals the oldest. */
function likeliest(waiting: Call[], { status, body }: LoggedMessage): Call | undefined {
  if (waiting.length < 2) return waiting[0];
  const words = (text: string): string[] => text.match(/[\w-]{3,}/g) ?? [];
  const answer = new Set(words(body.slice(0, 8000)));
  const fit = ({ exchange: { method }, content }: Call): number => {
    const asked = [...new Set(words(content))];
    const statusFits = status === 201 ? method !== 'GET' : status !== 404 || method !== 'POST';
    return (statusFits ? 1 : 0) + asked.filter((word) => answer.has(word)).length / (asked.length + 1);
  };
  const fits = waiting.map(fit);
  return waiting[fits.indexOf(Math.max(...fits))];
}
