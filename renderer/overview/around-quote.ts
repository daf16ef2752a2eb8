import type { Finding } from '../../shared/diagnose/model';

/** A message in three parts, so that the log's own words can be set off. */
export function aroundQuote({ message, quote }: Finding): { before: string; quote: string; after: string } {
  const at = quote ? message.indexOf(quote) : -1;
  if (!quote || at < 0) return { before: message, quote: '', after: '' };
  return { before: message.slice(0, at).trim(), quote, after: message.slice(at + quote.length).trim() };
}
