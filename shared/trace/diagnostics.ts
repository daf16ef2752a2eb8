import { jsonText, parseJsonObject } from '../parse/json-record';
import { BOX_BAR, BOX_BOTTOM, BOX_TOP, opensUiText } from '../parse/ui-text';
import { RESOURCE_PATTERN } from './address';
import { excerpt } from './excerpt';
import type { Diagnostic } from './model';
import type { RunRecord } from './run-record';
import { modernAddress } from './vertex-name';

const BAR = new RegExp(`^ *(?:${BOX_BAR}) ?`);
const EDGE = new RegExp(`^ *(?:${BOX_TOP}|${BOX_BOTTOM})`);
const HEADING = /^(Error|Warning): (.*)/s;
const WITH = /^ +with (.+),$/;
const SOURCE_LOCATION = /^ +on .+ line \d+(?:, in (resource|data) "(.+?)" "(.+?)")?/;
const SOURCE_EXCERPT = /^ +(?:\d+:|├|│|\|)/;
/** Up to 0.11, errors are a list: `* aws_instance.web: message`. */
const LISTED = new RegExp(String.raw`^\s*\* (${RESOURCE_PATTERN}): (?!\d+ error)(.+)`, 'u');
const LONGEST_DETAIL_LINES = 200;
const MOST_DIAGNOSTICS = 10_000;

interface Draft {
  diagnostic: Diagnostic;
  boxed: boolean;
  /** The resource of the `on FILE line N` row, which lacks modules and keys. */
  declared: string | null;
  detail: string[];
  blanks: number;
}

/** Reads the errors and warnings that the UI prints. */
export class DiagnosticReader {
  private readonly done: Diagnostic[] = [];
  private draft: Draft | null = null;

  /** `onAddress` hears of an error that names the exact resource instance. */
  constructor(private readonly onAddress: (record: RunRecord, address: string, error: Diagnostic) => void) {}

  diagnostics(): Diagnostic[] {
    return this.draft ? [...this.done, completed(this.draft)] : [...this.done];
  }

  readEvent(record: RunRecord): void {
    const found = parseJsonObject(record.field('diagnostic') ?? '');
    if (!found) return;
    const diagnostic = begin(
      record,
      found.severity === 'warning' ? 'warning' : 'error',
      jsonText(found.summary) || record.message.replace(HEADING, '$2'),
    );
    diagnostic.detail = excerpt(jsonText(found.detail));
    this.keep(diagnostic);
    if (typeof found.address === 'string') this.name(record, diagnostic, found.address);
  }

  readText(record: RunRecord, line: string): void {
    const bar = BAR.exec(line)?.[0];
    const text = bar ? line.slice(bar.length) : line;
    const heading = HEADING.exec(text);
    const listed = text.includes('* ') ? LISTED.exec(text.slice(0, 8000)) : null;
    if (listed && !this.draft?.boxed) {
      this.close();
      const diagnostic = begin(record, 'error', listed[2] ?? '');
      this.keep(diagnostic);
      this.name(record, diagnostic, modernAddress(listed[1] ?? ''));
    } else if (heading && !(bar && this.draft?.boxed)) {
      this.close();
      const diagnostic = begin(record, heading[1] === 'Error' ? 'error' : 'warning', heading[2] ?? '');
      this.draft = { diagnostic, boxed: bar !== undefined, declared: null, detail: [], blanks: 0 };
    } else if (this.draft) {
      const ended = this.draft.boxed
        ? EDGE.test(line)
        : opensUiText(text) || this.draft.blanks >= (this.draft.declared ? 2 : 4);
      if (ended || this.draft.detail.length >= LONGEST_DETAIL_LINES) this.close();
      else if (bar || !this.draft.boxed) this.readDetail(record, this.draft, text);
    }
  }

  private readDetail(record: RunRecord, draft: Draft, text: string): void {
    const blank = text.trim() === '';
    draft.blanks = blank ? draft.blanks + 1 : 0;
    if (!blank) draft.diagnostic.lines.last = record.lastLine;
    const address = WITH.exec(text.trimEnd())?.[1];
    const [location, mode, type, name] = SOURCE_LOCATION.exec(text) ?? [];
    if (address) this.name(record, draft.diagnostic, address);
    else if (type) draft.declared = excerpt(`${mode === 'data' ? 'data.' : ''}${type}.${name}`);
    else if (!location && !SOURCE_EXCERPT.test(text)) draft.detail.push(excerpt(text));
  }

  private name(record: RunRecord, diagnostic: Diagnostic, address: string): void {
    diagnostic.address = excerpt(address);
    if (diagnostic.severity === 'error') this.onAddress(record, diagnostic.address, diagnostic);
  }

  private close(): void {
    if (this.draft) this.keep(completed(this.draft));
    this.draft = null;
  }

  private keep(diagnostic: Diagnostic): void {
    if (this.done.length < MOST_DIAGNOSTICS) this.done.push(diagnostic);
  }
}

function begin(record: RunRecord, severity: Diagnostic['severity'], summary: string): Diagnostic {
  const lines = { first: record.line, last: record.lastLine };
  return { severity, summary: excerpt(summary), detail: '', address: null, lines, timeMs: record.timeMs };
}

function completed({ diagnostic, declared, detail }: Draft): Diagnostic {
  const text = excerpt(detail.join('\n').replace(/\n{3,}/g, '\n\n'));
  return {
    ...diagnostic,
    lines: { ...diagnostic.lines },
    address: diagnostic.address ?? declared,
    detail: text,
  };
}
