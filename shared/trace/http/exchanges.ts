import { detach } from '../../base/detach';
import { rememberRecent } from '../../base/remember-recent';
import { Table, tableOf } from '../../base/table/table';
import { objectStateIn } from '../../http/object-state';
import { errorInResponse } from '../../http/response-error';
import { invitesRetry } from '../../http/throttling';
import { MessageReader, type WholeMessage } from '../../http/whole-messages';
import type { RecordIndex, RecordTable } from '../../parse/record';
import { excerpt } from '../excerpt';
import type { Exchange, RunMs } from '../model';
import { parsePluginName } from '../plugin-name';
import { EXCHANGES } from '../tables';
import { pathOf, type Call } from './call';
import { Pairing } from './pairing';

const CONTENT_CHARS = 400;
const GUESSES_RECONSIDERED = 50;
/** A correlation id is the same for all calls of a run. */
const RESPONSE_ID = /(?<!correlation-|client-)request-?id$/i;
const SHORTEST_RESPONSE_ID = 8;
const ID_SEGMENT = /(?<=\/)(?:\d+|(?=[^/]*\d)[^/]{16,})(?=\/|$)/g;

const providerOf = rememberRecent((source) => parsePluginName(source)?.name ?? (source || null));

/** Builds a run's exchanges from its requests and responses. */
export class ExchangeReader {
  private readonly exchanges = new Table(EXCHANGES);
  private readonly calls: Call[] = [];
  private readonly pairing = new Pairing((response, call) =>
    this.answer(call ?? this.add(response), response),
  );
  /** By what they asked, the exchanges that a client would try again. */
  private readonly refused = new Map<string, Exchange>();
  private readonly messages = new MessageReader((message) =>
    message.direction === 'request' ? this.send(message) : this.pairing.receive(message),
  );

  read(records: RecordTable, index: RecordIndex, timeMs: RunMs | null): void {
    this.messages.read(records, index, timeMs);
  }

  flush(): void {
    this.messages.flush();
    this.pairing.flush();
  }

  /** In the order of the log. A request that is still waiting for its body is under way all the same. */
  snapshot(): Call[] {
    const pending = this.messages.pending.filter(({ direction }) => direction === 'request');
    const calls = [...this.calls, ...pending.map(callOf)].sort((a, b) => a.exchange.line - b.exchange.line);
    const isInOrder = calls.every((call, index) => call === this.calls[index]);
    const { rows } = isInOrder
      ? this.exchanges.copy()
      : tableOf(
          EXCHANGES,
          calls.map(({ exchange }) => exchange),
        );
    return calls.map((call, index) => ({ ...call, exchange: rows[index] ?? call.exchange }));
  }

  private add(message: WholeMessage): Call {
    const call = callOf(message);
    call.exchange = this.exchanges.add(call.exchange);
    this.calls.push(call);
    return call;
  }

  private send(request: WholeMessage): void {
    const call = this.add(request);
    this.pairing.send(request, call);
    if (this.refused.size === 0) return;
    const question = questionOf(call);
    if (!this.refused.has(question)) this.reconsider(question);
    call.exchange.attempt = request.attempt ?? (this.refused.get(question)?.attempt ?? 0) + 1;
    this.refused.delete(question);
  }

  /** A request that is sent again was refused, even if the order of responses suggested that its neighbour was. */
  private reconsider(question: string): void {
    const guesses = this.calls
      .slice(-GUESSES_RECONSIDERED)
      .filter(({ exchange }) => exchange.pairingInferred);
    const refusals = guesses.filter(({ exchange }) => invitesRetry(exchange.status, exchange.error));
    const retried =
      refusals.length > 0 && guesses.findLast((call) => questionOf(call) === question)?.exchange;
    if (!retried) return;
    const blamed = refusals.findLast(
      (call) =>
        this.refused.get(questionOf(call)) === call.exchange && call.exchange.operation === retried.operation,
    );
    if (!blamed || (blamed.exchange.startMs ?? 0) > (retried.endMs ?? 0)) return;
    const outcomeOf = ({ response, status, error, state, endMs }: Exchange): Partial<Exchange> => ({
      response,
      status,
      error,
      state,
      endMs,
    });
    const refusal = outcomeOf(blamed.exchange);
    Object.assign(blamed.exchange, outcomeOf(retried));
    Object.assign(retried, refusal);
    this.refused.delete(questionOf(blamed));
    this.refused.set(question, retried);
  }

  private answer(call: Call, response: WholeMessage): void {
    const { exchange } = call;
    const { status, timeMs, durationMs } = response;
    const error = errorInResponse(response);
    exchange.response = response.lines;
    exchange.status = status;
    exchange.error = error && excerpt(error);
    const state = error ? null : objectStateIn(response.body()?.text ?? '');
    exchange.state = state && excerpt(state);
    exchange.endMs = timeMs === null ? null : Math.max(timeMs, exchange.startMs ?? 0);
    // Some clients log a request only once it has been answered.
    if (timeMs !== null && durationMs !== null && timeMs - (exchange.startMs ?? timeMs) < durationMs / 2)
      exchange.startMs = Math.max(0, timeMs - durationMs);
    const id =
      (status ?? 0) >= 400 && response.headers().find(({ name }) => RESPONSE_ID.test(name))?.value.text;
    if (id && id.length >= SHORTEST_RESPONSE_ID) call.responseId = detach(id);
    if (invitesRetry(status, error)) this.refused.set(questionOf(call), exchange);
  }
}

/** The call that a request starts, or that a response stands for if its request is not in the log. */
function callOf(message: WholeMessage): Call {
  const { method, lines, printout } = message;
  const isRequest = message.direction === 'request';
  const url = message.url && excerpt(message.url);
  const path = pathOf(url);
  const requestId = printout.field('tf_req_id');
  const body = isRequest ? (message.body()?.text.slice(0, CONTENT_CHARS) ?? '') : '';
  const exchange: Exchange = {
    method,
    url,
    operation: message.operation ?? operationAt(method, path),
    status: null,
    error: null,
    state: null,
    pairingInferred: false,
    attempt: message.attempt ?? 1,
    provider: providerOf(printout.source),
    startMs: isRequest ? message.timeMs : null,
    endMs: null,
    line: lines.first,
    request: isRequest ? lines : null,
    response: null,
    rpc: null,
    span: null,
    confidence: null,
  };
  return { exchange, requestId: requestId && detach(requestId), content: detach(`${path}\n${body}`) };
}

function operationAt(method: string | null, path: string): string {
  return `${method ?? ''} ${path.replace(/\?.*/, '').replace(ID_SEGMENT, '{id}')}`.trim() || 'unknown';
}

function questionOf({ exchange, content }: Call): string {
  return `${exchange.provider} ${exchange.operation} ${content}`;
}
