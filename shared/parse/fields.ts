import { Literal } from './literal';

const FIRST_KEY = /(?:: +|\n *)(?=[@\w][\w.@-]{0,200}=)/;
const NEXT_KEY = /\s([@\w][\w.@-]{0,200})=/g;
const BARRED_LINE = /\n *\| ?(.*)/y;
const AFTER_VALUE = / [@\w][\w.@-]{0,200}=|\s*$|\n {2}[@\w][\w.@-]{0,200}=/y;
/** A quote before a key of the loggers' own, which the text of a value is unlikely to hold. */
const BEFORE_OWN_KEY = /"(?= (?:@\w+|tf_\w+|diagnostic_\w+|timestamp|[a-z]+\.[\w.]+)=)/g;
const BARE_VALUE = /\[".{0,4000}?"\]|\S*/y;
const LABELS_REMEMBERED = 256;

/** One `key=value` field of a text record, found without reading the others. */
export function fieldOf(message: string, key: string): string | null {
  const start = valueStart(message, key);
  return start < 0 ? null : readValue(message, start).value;
}

export function hasField(message: string, key: string): boolean {
  return valueStart(message, key) >= 0;
}

function valueStart(message: string, key: string): number {
  const label = labelOf(key);
  for (let at = label.indexIn(message, 1); at >= 0; at = label.indexIn(message, at + 1)) {
    const before = message[at - 1];
    if (before === ' ' || before === '\n') return at + label.text.length;
  }
  return -1;
}

const labels = new Map<string, Literal>();

function labelOf(key: string): Literal {
  let label = labels.get(key);
  if (label) return label;
  // A filter can ask for any key.
  if (labels.size === LABELS_REMEMBERED) labels.clear();
  labels.set(key, (label = new Literal(`${key}=`)));
  return label;
}

export function fieldsOf(message: string): Map<string, string> {
  const fields = new Map<string, string>();
  const first = message.search(FIRST_KEY);
  if (first < 0) return fields;
  NEXT_KEY.lastIndex = first;
  for (let match; (match = NEXT_KEY.exec(message));) {
    const { value, end } = readValue(message, NEXT_KEY.lastIndex);
    fields.set(match[1] ?? '', value);
    NEXT_KEY.lastIndex = end;
  }
  return fields;
}

/** A value is quoted, bare, or on the following lines, each behind a bar. */
function readValue(message: string, start: number): { value: string; end: number } {
  if (message[start] === '"') return readQuotedValue(message, start);
  if (message[start] !== '\n') {
    BARE_VALUE.lastIndex = start;
    BARE_VALUE.test(message);
    return { value: message.slice(start, BARE_VALUE.lastIndex), end: BARE_VALUE.lastIndex };
  }
  const lines: string[] = [];
  let end = (BARRED_LINE.lastIndex = start);
  for (let match; (match = BARRED_LINE.exec(message)); end = BARRED_LINE.lastIndex)
    lines.push(match[1] ?? '');
  return { value: lines.join('\n'), end };
}

/**
 * A value is no Go string. go-hclog escapes its quotes but not its backslashes, so `C:\temp` stays as it is, and
 * the version in Terraform up to 1.5 escapes nothing. There, only what follows a quote shows that it is the last.
 */
function readQuotedValue(message: string, open: number): { value: string; end: number } {
  let close = message.indexOf('"', open + 1);
  while (close > 0 && message[close - 1] === '\\') close = message.indexOf('"', close + 1);
  AFTER_VALUE.lastIndex = close + 1;
  if (close > 0 && AFTER_VALUE.test(message)) {
    return { value: message.slice(open + 1, close).replaceAll('\\"', '"'), end: close + 1 };
  }
  BEFORE_OWN_KEY.lastIndex = open + 1;
  const last = BEFORE_OWN_KEY.exec(message)?.index ?? (close > 0 ? message.lastIndexOf('"') : message.length);
  const value = message.slice(open + 1, last);
  return { value: close > 0 && close < last ? value : value.replaceAll('\\"', '"'), end: last + 1 };
}
