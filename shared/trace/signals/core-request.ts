import type { Heard } from '../../parse/phrase';
import { PLAIN_REQUEST_LOGGED, REQUEST_LOGGED } from '../../parse/phrases/core-requests';
import { excerpt } from '../excerpt';

const URL_AND_REST = /^(https?:\/\/)(?:[^/@\s]*@)?([^?\s]{1,500}?)(?:\?\S*?)?(?::? (.*))?$/s;

/** A request of core's own. Terraform logs what it asks, and of the answer only a failure that it retries. */
export interface CoreRequest {
  method: string;
  /** Without credentials or query. */
  url: string;
  /** Why it got no good answer. */
  failure: string | null;
}

export function coreRequestIn(record: Heard): CoreRequest | null {
  const plain = PLAIN_REQUEST_LOGGED.valuesIn(record);
  const target = plain?.url ?? REQUEST_LOGGED.valuesIn(record)?.rest;
  if (!target) return null;
  const { message } = record;
  const [, scheme, place, rest = ''] = URL_AND_REST.exec(target) ?? [];
  if (!place) return null;
  const status = /^\(status: (\d+)\)/.exec(rest)?.[1];
  const error = /^request failed: (?:\w+ "[^"]*": )?(.+)/.exec(rest)?.[1];
  if (rest && !status && !error) return null;
  const failure = status ? `HTTP ${status}` : error ? excerpt(error) : null;
  return {
    method: plain?.method ?? message.slice(0, message.indexOf(' ')),
    url: `${scheme}${place}`,
    failure,
  };
}
