import { readQuoted } from '../../parse/go-string';
import type { EdgeCollector } from '../edges';
import type { Action, Span } from '../model';
import type { RunRecord } from '../run-record';
import { failSpan, startWork, type SpanLedger } from '../spans';
import type { Visits } from '../visits';

const VERTEX = 'vertex "';
const WAITING = 'dag/walk: vertex "';
const SKIPPED = 'dag/walk: upstream of "';
const READ_PLAN =
  /^(?:readDiff|EvalReadDiff): Read (\w+) change from plan for (.+?)(?: deposed object \w+)?$/;
const READ_STATE =
  /^(?:(?:readResourceInstanceState\w*|EvalReadState\w*): reading state|readDataSource: Re-validating config) for (.+?)(?: deposed object \w+)?$/;

export const ACTIONS: Record<string, Action | undefined> = {
  Create: 'create',
  CreateThenDelete: 'create',
  DeleteThenCreate: 'create',
  Update: 'update',
  Delete: 'delete',
  Read: 'read',
};

/** Terraform 0.12 and later, and OpenTofu: `vertex "A": starting visit`. */
export class VertexDialect {
  inUse = false;

  constructor(
    private readonly ledger: SpanLedger,
    private readonly visits: Visits,
    private readonly edges: EdgeCollector,
  ) {}

  /** True if the line was one of this dialect's. */
  read(record: RunRecord, message: string): boolean {
    const known = this.readLine(record, message);
    this.inUse ||= known;
    return known;
  }

  private readLine(record: RunRecord, message: string): boolean {
    if (message.startsWith(VERTEX)) {
      const { value: name, end } = readQuoted(message, VERTEX.length - 1);
      return this.readVertexLine(record, name, message.slice(end));
    }
    if (message.startsWith(WAITING)) {
      const { value: name, end } = readQuoted(message, WAITING.length - 1);
      const other = message.indexOf('"', end);
      if (other > 0) this.edges.add(name, readQuoted(message, other).value);
    } else if (message.startsWith(SKIPPED)) {
      this.visits.skip(record, readQuoted(message, SKIPPED.length - 1).value);
    } else return this.readSlotLine(record, message);
    return true;
  }

  private readVertexLine(record: RunRecord, name: string, rest: string): boolean {
    const { visits } = this;
    if (rest.startsWith(': starting visit'))
      visits.start(record, name, rest.slice(rest.lastIndexOf('.') + 1, -1));
    else if (rest.startsWith(': visit complete')) this.complete(record, name, rest.includes('with errors'));
    else if (rest.startsWith(': expanding dynamic')) visits.expand(visits.indexOfOpen(name));
    else if (rest.startsWith(': dynamic subgraph encountered errors')) {
      const span = visits.find(name);
      if (span) failSpan(span, null, record.line);
    } else if (rest.startsWith(' error: ')) {
      // At DEBUG this line is all there is of the vertex, and the resource's own span takes it.
      const span = visits.find(name) ?? (this.inUse ? visits.adopt(record, name) : undefined);
      if (!span) return false;
      failSpan(span, rest.slice(' error: '.length), record.line);
    } else return rest[0] === ':';
    return true;
  }

  private complete(record: RunRecord, name: string, failed: boolean): void {
    if (!this.visits.find(name)) {
      const latest = this.ledger.spans.at(-1);
      if (failed && latest?.name === name && latest.status === 'failed') return;
      this.visits.adopt(record, name);
    }
    const span = this.visits.end(record, name);
    if (!span) return;
    if (failed) failSpan(span, null, span.errorLine ?? record.line);
    if (span.walk !== this.ledger.currentWalk) this.visits.outlivedItsWalk = true;
  }

  /** `starting visit` is written before the parallelism semaphore. These are the first lines after it. */
  private readSlotLine(record: RunRecord, message: string): boolean {
    if (!message.startsWith('read') && !message.startsWith('EvalRead')) return false;
    const planned = READ_PLAN.exec(message);
    const address = planned?.[2] ?? READ_STATE.exec(message)?.[1];
    if (address === undefined) return false;
    const action = ACTIONS[planned?.[1] ?? ''];
    const span = workingVisit(this.visits.instancesAt(address), action);
    if (span) {
      startWork(span, record);
      if (action) span.action ??= action;
    }
    return true;
  }
}

function workingVisit(open: readonly Span[], action: Action | undefined): Span | undefined {
  if (open.length < 2) return open[0];
  return open.findLast((span) => (span.action === 'delete') === (action === 'delete')) ?? open.at(-1);
}
