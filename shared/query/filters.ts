import { parseQuery } from './parse';
import { quotePhrase, quoteValue } from './tokens';

export function addressFilter(address: string): string {
  return `addr:${quoteValue(address)}`;
}

export function requestFilter(id: string): string {
  return `req:${quoteValue(id)}`;
}

export function textFilter(text: string): string {
  return quotePhrase(text);
}

export function fieldFilter(key: string, value: string): string {
  if (key === 'tf_req_id') return requestFilter(value);
  return key === 'tf_rpc' ? `rpc:${quoteValue(value)}` : `field:${quoteValue(`${key}=${value}`)}`;
}

/** A valid filter with one more condition. */
export function narrowed(filter: string, term: string): string {
  const current = filter.trim();
  if (current === '') return term;
  if (parseQuery(current).kind === 'or') return `(${current}) ${term}`;
  return ` ${current} `.includes(` ${term} `) ? current : `${current} ${term}`;
}
