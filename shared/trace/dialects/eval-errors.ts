import { excerpt } from '../excerpt';
import type { Span } from '../model';
import type { RunRecord } from '../run-record';
import { failSpan } from '../spans';
import { modernAddress } from '../vertex-name';
import type { Visits } from '../visits';
import { EXIT } from './walking';

const ERROR = /^(?:\S+: )?eval: \*?terraform\.(\w+), err: (?!Warnings: \[.*\]\. Errors: \[\]|early exit)/;
const ECHOING_NODES = ['EvalSequence', 'EvalOpFilter', 'EvalIf'];
const ERROR_COUNT = /^\d+ error(?:\(s\)|s)? occurred:\s*(?:\* )?/;
const BLAMED =
  /^(?:Errors while provisioning (.+) with "|(?:EvalM|m)aybeTainted: (.+) encountered an error|(.+): apply errored, but)/;

/**
 * Up to 0.13 an error line names no vertex, and the end line looks like success. The error goes to the
 * resource that its text or a line just before it blames, or else to the next vertex that ends.
 */
export class EvalErrors {
  private readonly blamed: Span[] = [];
  private readonly unclaimed: { text: string; line: number }[] = [];

  constructor(private readonly visits: Visits) {}

  read(record: RunRecord, message: string): void {
    if (record.level === 'error') return this.readError(record, message);
    if (record.initial === '[') {
      const span = this.unclaimed.length > 0 ? this.visits.find(EXIT.exec(message)?.[1] ?? '') : undefined;
      const error = span && this.unclaimed.shift();
      if (error) failSpan(span, error.text, error.line);
    } else if (record.level !== 'trace' || record.initial === 'E' || record.initial === 'm') {
      const [, provisioned, tainted, applied] = (message.includes('rror') && BLAMED.exec(message)) || [];
      const span = this.visits.instancesAt(provisioned ?? tainted ?? applied ?? '').at(-1);
      if (!span || span.status === 'failed') return;
      failSpan(span, null, record.line);
      this.blamed.push(span);
    }
  }

  private readError(record: RunRecord, message: string): void {
    const match = ERROR.exec(message);
    if (!match || ECHOING_NODES.includes(match[1] ?? '')) return;
    const text = excerpt(message.slice(match[0].length)).replace(ERROR_COUNT, '');
    const named = this.visits
      .instancesAt(modernAddress(text.slice(0, Math.max(0, text.indexOf(': ')))))
      .at(-1);
    const span = named ?? this.blamed.find((visit) => visit.error === null && visit.endLine === null);
    if (span) failSpan(span, text, record.line);
    else this.unclaimed.push({ text, line: record.line });
  }
}
