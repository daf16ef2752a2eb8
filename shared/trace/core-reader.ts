import { anyOf } from '../parse/phrase';
import { PhraseListener } from '../parse/phrase-listener';
import { FATAL_ERROR, PANIC } from '../parse/phrases/crashes';
import { VERTEX_STEP } from '../parse/phrases/old-vertices';
import { APPLY_COMPLETE, INTERRUPTED_TWICE, NO_CHANGES, PLAN_COMPLETE } from '../parse/phrases/output';
import { ALL_PLUGINS_CLOSING, PLUGIN_HOST } from '../parse/phrases/plugins';
import { STATE_RELEASED } from '../parse/phrases/state';
import { ASKING_FOR_INPUT, BETWEEN_WALKS, SHADOW_WALK_STARTED, WALK_STARTED } from '../parse/phrases/walks';
import { EvalErrors } from './dialects/eval-errors';
import { OldVertexDialect } from './dialects/old-vertex';
import { ProgressDialect } from './dialects/progress';
import { VertexDialect } from './dialects/vertex';
import { EdgeCollector } from './edges';
import { linkSpans } from './link-spans';
import type { Diagnostic, Run } from './model';
import { GraphBuilding } from './overheads/graph-building';
import { PluginProcesses } from './overheads/plugin-processes';
import { StateWrites } from './overheads/state-writes';
import type { RunRecord } from './run-record';
import { settleSpans } from './settle-spans';
import { SpanRecorder } from './spans';
import { Visits } from './visits';

const NOT_WALKING = anyOf<string>(BETWEEN_WALKS, ASKING_FOR_INPUT);
const SHUTDOWN = anyOf(ALL_PLUGINS_CLOSING, STATE_RELEASED);
const UI_ENDED = anyOf(APPLY_COMPLETE, PLAN_COMPLETE, NO_CHANGES);
const CUT_SHORT = anyOf(PANIC, FATAL_ERROR, INTERRUPTED_TWICE);

/** Builds a run's walks and spans from what core and its UI wrote. */
export class CoreReader {
  /** Where two processes were first seen to overlap. */
  overlapLine: number | null = null;
  private readonly recorder = new SpanRecorder();
  private readonly visits = new Visits(this.recorder);
  private readonly edges = new EdgeCollector();
  private readonly vertexDialect = new VertexDialect(this.recorder, this.visits, this.edges);
  private readonly oldVertexDialect = new OldVertexDialect(this.recorder, this.visits, this.edges);
  private readonly evalErrors = new EvalErrors({
    named: (vertex) => this.visits.find(vertex),
    at: (address) => this.visits.instancesAt(address).at(-1) ?? this.progress.openAt(address),
  });
  private readonly progress = new ProgressDialect(this.recorder);
  private readonly graphBuilding = new GraphBuilding(this.recorder);
  private readonly processes = new PluginProcesses(this.recorder);
  private readonly stateWrites = new StateWrites(this.recorder);
  private readonly walkLines = new PhraseListener<RunRecord>()
    .on(WALK_STARTED, (record, { operation = '' }) => this.startWalk(record, operation, false))
    .on(SHADOW_WALK_STARTED, (record, { operation = '' }) => this.startWalk(record, operation, true));
  private walking = false;
  private endLine = 0;
  private cutShort = false;

  get visitCount(): number {
    return this.visits.started;
  }

  get hasWork(): boolean {
    return this.recorder.walks.length > 0 || this.visits.started > 0;
  }

  /** Its operation, such as `plan`. */
  get latestWalk(): string | undefined {
    return this.recorder.walks.at(-1)?.operation;
  }

  get inMidWalk(): boolean {
    return this.visits.anyOpen && !this.oldVertexDialect.inUse;
  }

  get heedsChatter(): boolean {
    return this.stateWrites.heedsChatter || (this.walking && !this.hasVertexLines);
  }

  read(record: RunRecord): void {
    this.stateWrites.read(record);
    if (this.vertexDialect.read(record)) {
      if (this.visits.outlivedItsWalk) this.overlapLine ??= record.line;
      return;
    }
    this.evalErrors.lines.read(record);
    // Up to 0.11 a transform is timed from the one before, which must not reach across the work of a walk.
    if (this.oldVertexDialect.lines.read(record) && VERTEX_STEP.isIn(record)) this.graphBuilding.stop(record);
    this.walkLines.read(record);
    if (!this.inMidWalk) {
      this.graphBuilding.lines.read(record);
      this.edges.graphLines.read(record);
    }
    if (record.level !== 'trace') this.processes.read(record);
    const said = PLUGIN_HOST.valuesIn(record)?.said;
    if (said === undefined ? SHUTDOWN.isIn(record) : SHUTDOWN.opens(said)) this.endLine = record.line;
    if (this.hasVertexLines) return;
    this.progress.coreLines.read(record);
    this.extendWalk(record);
  }

  /** Without vertex lines, a walk lasts until core turns to something else. */
  private extendWalk(record: RunRecord): void {
    this.walking &&= !NOT_WALKING.isIn(record);
    const walk = this.walking ? this.recorder.walks.at(-1) : undefined;
    if (!walk) return;
    walk.lines.last = record.lastLine;
    walk.endMs = record.timeMs === null ? walk.endMs : Math.max(walk.endMs ?? 0, record.timeMs);
  }

  readBackend(record: RunRecord): void {
    this.stateWrites.read(record);
  }

  readUi(record: RunRecord): void {
    const { message } = record;
    if (UI_ENDED.opens(message)) this.endLine = record.line;
    this.cutShort ||= CUT_SHORT.opens(message);
    if (this.hasVertexLines) return;
    if (record.kind === 'text') this.progress.readText(record);
    else this.progress.readEvent(record);
  }

  /** The UI prints its errors once all work has stopped. Output that follows one was pasted out of order. */
  noteUiError(record: RunRecord): void {
    this.endLine = this.hasVertexLines ? record.line : Infinity;
  }

  /** The UI named a resource in an error. */
  blame(record: RunRecord, address: string, { summary, lines }: Diagnostic): void {
    if (!this.hasVertexLines) this.progress.fail(record, address, summary, lines.first);
  }

  onlyOpenInstanceOf(declared: string): string | null {
    return this.progress.onlyOpenInstanceOf(declared);
  }

  private get hasVertexLines(): boolean {
    return this.vertexDialect.inUse || this.oldVertexDialect.inUse;
  }

  private startWalk(record: RunRecord, logged: string, shadow: boolean): void {
    const name = /^\w{1,40}/.exec(logged)?.[0];
    if (!name) return;
    this.graphBuilding.stop(record);
    this.walking = true;
    if (this.oldVertexDialect.inUse) this.visits.forgetOpen();
    this.recorder.startWalk(record, name.replace(/\B[A-Z]/g, '-$&').toLowerCase(), shadow);
    this.edges.startWalk(shadow);
  }

  /** Copies, so that reading may go on. */
  snapshot(stamped: boolean): Pick<Run, 'walks' | 'spans'> {
    const walks = this.recorder.walks.map((walk) => ({ ...walk, lines: { ...walk.lines } }));
    const spans = this.recorder.table.copy().rows;
    this.progress.clock.settle(walks, spans, stamped);
    settleSpans(walks, spans, this.cutShort ? 0 : this.endLine, this.overlapLine !== null);
    linkSpans(walks, spans, this.edges.graphs);
    return { walks, spans };
  }
}
