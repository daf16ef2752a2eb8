import type { Header, Part } from './message';
import type { Printout } from './printout';

/** Some loggers indent a header, or mark it with `>` or `<` as curl does. */
const HEADER_LINE = /((?:[<>] |[ \t]+)?([\w-]+): ?)([^\n]*)(?:\n|$)/y;

/** The header lines that start at `start`, and where the first other line starts. */
export function headersAt(text: string, start: number, limit: number): { headers: Header[]; end: number } {
  const headers: Header[] = [];
  let end = (HEADER_LINE.lastIndex = start);
  for (let match; end < limit && (match = HEADER_LINE.exec(text)); end = HEADER_LINE.lastIndex) {
    const { 1: label = '', 2: name = '', 3: value = '' } = match;
    const from = end + label.length;
    const to = Math.min(from + value.length, limit);
    headers.push({ name, value: { text: text.slice(from, to), start: from, end: to } });
  }
  return { headers, end: Math.min(end, limit) };
}

/** A range of a text without the space around it, or null if that leaves nothing. */
export function partIn(text: string, start: number, end: number): Part | null {
  const whole = text.slice(start, end);
  const trimmed = whole.trim();
  const from = start + whole.length - whole.trimStart().length;
  return trimmed ? { text: trimmed, start: from, end: from + trimmed.length } : null;
}

/** A body that stands in a field. It is unquoted when first asked for. */
export function bodyInField(printout: Printout, field: string): () => Part | null {
  let text: string | undefined;
  return () => {
    text ??= printout.field(field) ?? '';
    return text ? { text, field } : null;
  };
}

/** The fields that are headers. `nameOf` gives the header's name, or null for any other field. */
export function headersInFields(printout: Printout, nameOf: (key: string) => string | null): Header[] {
  const headers: Header[] = [];
  for (const [field, text] of printout.fields()) {
    const name = nameOf(field);
    if (name) headers.push({ name, value: { text, field } });
  }
  return headers;
}

/** Requests are logged as sent: a path, and the host in a header. The scheme is not logged. */
export function absoluteUrl(target: string, host: string | null | undefined): string {
  return host && target.startsWith('/') ? `https://${host}${target}` : target;
}

/** AWS's SDKs count their tries in the header `Amz-Sdk-Request`. */
export function attemptIn(header: string | null | undefined): number | null {
  return (header && Number(/attempt=(\d+)/.exec(header)?.[1])) || null;
}
