import type { Block } from '../parse/block';
import { frameRecords } from '../parse/frame';
import type { RecordIndex, RecordTable } from '../parse/record';

const BODY = 'REDACTED-body';
const HEADER = 'REDACTED-header';

const HARMLESS_HEADER =
  /^(?:accept(?:-\w+)?|cache-control|connection|content-(?:type|length|encoding)|date|expires|host|http-version|last-modified|pragma|retry-after|server|transfer-encoding|user-agent|vary|x-amz-(?:date|target)|x-amzn-errortype|amz-sdk-[\w-]+|x-ms-(?:version|error-code)|[\w-]*(?:request-?id|correlation-?id|rate-?limit[\w-]*))$/i;

const BODY_FIELD = /^(?:tf_http_re[qs]_body|http\.re(?:quest|sponse)\.body)$/;
const HEADER_FIELD = /^(?:http\.re(?:quest|sponse)\.header\.(.+)|([A-Z][\w-]*))$/;
const HAS_HTTP_FIELDS = /tf_http_|http\.re(?:quest|sponse)/;
/** A field's value: lines behind bars, a list, a string whose inner quotes hclog escapes loosely, or a word. */
const TEXT_FIELD =
  /(?<=\s)([\w.-]+)=((?:\n[^\n]{0,200}? \|.*)+|\[".*?"\]|".*?(?<!\\)"(?= [@\w][\w.@-]*=|$)|"[^\n]*|\S*)/gm;

const START_LINE = /^(?:[A-Z]+ \S+ HTTP\/\d[.\d]*|HTTP\/\d[.\d]* \d{3}.*)\r?$/;
const END_OF_DUMP = /^-{20,}/;
/** The first AWS SDK logs a response's body in a record of its own. */
const DETACHED_BODY = /^(\[aws-sdk-go\] )[{<[]/;

type Part = 'head' | 'body';

function markerFor(field: string): string | null {
  if (BODY_FIELD.test(field)) return BODY;
  const [, nested, plain] = HEADER_FIELD.exec(field) ?? [];
  const header = (nested ?? plain)?.replaceAll('_', '-');
  return header && !HARMLESS_HEADER.test(header) ? HEADER : null;
}

/** Strict mode: every HTTP body goes, and the value of every header that is not known to be harmless. */
export async function* withoutHttpContent(blocks: AsyncIterable<Block>): AsyncGenerator<Block> {
  const stripper = new HttpStripper();
  for await (const block of blocks) {
    const records = frameRecords(block);
    const text = Array.from({ length: records.count }, (_, index) => stripper.strip(records, index)).join('');
    yield { ...block, text };
  }
}

class HttpStripper {
  /** Where each source is in the dump that it is printing. */
  private readonly parts = new Map<string, Part>();

  strip(records: RecordTable, index: RecordIndex): string {
    const raw = records.block.text.slice(records.offset(index), records.offset(index + 1));
    const source = records.source(index) || records.kind(index);
    if (HAS_HTTP_FIELDS.test(raw)) return withoutFields(raw, records.fields(index));
    if (!records.isBare(index) && records.kind(index) !== 'text' && !raw.includes('tf_rpc'))
      this.parts.delete(source);
    if (raw.includes('tf_rpc') && !raw.includes('HTTP/')) return raw;
    const lines = records.message(index).split('\n');
    return withLinesReplaced(
      raw,
      lines.map((line) => [line, this.stripLine(line, source)]),
    );
  }

  private stripLine(line: string, source: string): string {
    const part = this.parts.get(source);
    const detached = DETACHED_BODY.exec(line)?.[1];
    if (START_LINE.test(line)) this.parts.set(source, 'head');
    else if (END_OF_DUMP.test(line)) this.parts.delete(source);
    else if (detached || (part && line.trim() === '')) this.parts.set(source, 'body');
    else if (part) {
      const header = part === 'head' ? /^([\w-]+): /.exec(line)?.[1] : null;
      if (header) return HARMLESS_HEADER.test(header) ? line : `${header}: ${HEADER}`;
      this.parts.set(source, 'body');
      return BODY + (/:? timestamp=\S+$/.exec(line.slice(-80))?.[0] ?? '');
    }
    return detached ? detached + BODY : line;
  }
}

function withoutFields(raw: string, fields: Map<string, string>): string {
  if (!raw.includes('"@message"')) {
    return raw.replace(TEXT_FIELD, (field, key: string, value: string) => {
      const marker = value && value !== '""' ? markerFor(key) : null;
      if (!marker) return field;
      return `${key}=${value.startsWith('\n') ? value.replace(/ \|.*/g, ` | ${marker}`) : marker}`;
    });
  }
  return raw.replace(/"([\w.-]+)":("[^"\\]*(?:\\.[^"\\]*)*"|\["[^\]]*\])/g, (field, key: string) => {
    const marker = fields.get(key) ? markerFor(key) : null;
    return marker ? `"${key}":"${marker}"` : field;
  });
}

/** Goes backwards, because a line's text may also occur in the prefix before it. */
function withLinesReplaced(raw: string, changes: [line: string, stripped: string][]): string {
  if (changes.every(([line, stripped]) => line === stripped)) return raw;
  const isJson = raw.includes('"@message":"');
  const parts: string[] = [];
  let end = isJson ? raw.search(/","@(?:module|timestamp)":|"\}\s*$/) : raw.length;
  parts.push(raw.slice(end));
  for (const [line, stripped] of changes.toReversed()) {
    const written = isJson ? goJsonEscaped(line) : line;
    const at = raw.lastIndexOf(written, end - written.length);
    // Wrapped or coloured since: better to lose the record than to keep its body.
    if (at < 0) return raw.replace(/.+/g, BODY);
    parts.push(raw.slice(at + written.length, end), line === stripped ? written : stripped);
    end = at;
  }
  return raw.slice(0, end) + parts.reverse().join('');
}

function goJsonEscaped(text: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text)
    .slice(1, -1)
    .replace(/[<>&\u2028\u2029]/g, escape);
}
