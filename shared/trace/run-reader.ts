import { PLUGIN_HOST } from '../parse/phrases/plugins';
import type { Level, RecordIndex, RecordKind, RecordTable } from '../parse/record';
import { stampOf } from '../parse/time';
import { cannotWalk, WALKING_COMMANDS } from './boundaries/stray-lines';
import { attributeCalls } from './calls/attribute';
import { ClueReader } from './calls/clues';
import { RpcReader } from './calls/rpcs';
import { caveatsOf } from './caveats';
import { PlanReader } from './changes/plan-reader';
import { isChatter } from './chatter';
import { elapsedAt } from './clock';
import { CoreReader } from './core-reader';
import { RecordCursor } from './cursor';
import { detailOf } from './detail';
import { excuseExpectedFailures } from './expected-failures';
import { ExchangeReader } from './http/exchanges';
import { IdentityReader } from './identity';
import type { Run } from './model';
import { DiagnosticReader } from './output/diagnostics';
import { commandShownBy } from './output/shown-command';
import { isBackend } from './plugin-name';
import { SignalCollector } from './signals/collector';

/** Reads one run: hands each record to the readers that it concerns, and assembles what they found. */
export class RunReader {
  private readonly record: RecordCursor;
  private readonly identity = new IdentityReader();
  private readonly core = new CoreReader();
  private readonly rpcs = new RpcReader();
  private readonly clues = new ClueReader();
  private readonly exchanges = new ExchangeReader();
  private readonly diagnostics = new DiagnosticReader(this.core);
  private readonly signals = new SignalCollector();
  private readonly plan = new PlanReader();
  private readonly coreLevels = new Set<Level | null>();
  private latestCoreLevel: Level | null | undefined;
  private heedsChatter = true;
  private firstLine: number | null = null;
  private records = 0;
  private uiEvents = 0;
  private wholeSeconds = true;
  private concurrentLine: number | null = null;

  constructor(records: RecordTable) {
    this.record = new RecordCursor(records);
  }

  read(records: RecordTable, index: RecordIndex): void {
    const { record } = this;
    record.moveTo(records, index);
    this.firstLine ??= record.line;
    if (record.kind === 'log') this.count();
    if (isChatter(record) && !this.heedsChatter) this.signals.noteProgress(record);
    else this.handOut();
    if (record.kind === 'log') this.exchanges.read(records, index, record.timeMs);
  }

  private count(): void {
    const { record } = this;
    this.records++;
    if (record.source !== '') this.identity.notePlugin(record.source);
    else if (!PLUGIN_HOST.isIn(record)) {
      if (record.level !== this.latestCoreLevel) this.coreLevels.add((this.latestCoreLevel = record.level));
      this.wholeSeconds &&= (record.timeMs ?? 0) % 1000 === 0;
    }
  }

  private handOut(): void {
    const { record } = this;
    this.signals.read(record);
    this.plan.read(record);
    if (record.kind !== 'log') this.readUi();
    else if (record.source === '') {
      this.identity.readCore(record);
      this.clues.readCore(record);
      this.core.read(record);
    } else {
      this.rpcs.read(record);
      if (isBackend(record.source)) this.core.readBackend(record);
    }
    this.heedsChatter = this.signals.heedsChatter || this.core.heedsChatter || this.identity.heedsChatter;
  }

  private readUi(): void {
    const { record } = this;
    this.identity.readUi(record);
    this.core.readUi(record);
    this.clues.readUi(record);
    if (record.kind === 'text') return this.diagnostics.readText(record);
    this.uiEvents++;
    this.diagnostics.readEvent(record);
  }

  /** From the run's latest line to that record; NaN if either has no time. */
  msUntil(records: RecordTable, index: RecordIndex): number {
    const stamp = stampOf(records, index);
    return (
      (elapsedAt(this.record.clock, records.firstLine(index), stamp) ?? NaN) - (this.record.latestMs ?? 0)
    );
  }

  get hasBanner(): boolean {
    return this.identity.hasBanner;
  }

  get hasRecords(): boolean {
    return this.records > 0;
  }

  get inMidWalk(): boolean {
    return this.core.inMidWalk;
  }

  /** Its process may still be alive: it is in a walk, has yet to reach its last, or is one of several. */
  get mayGoOn(): boolean {
    const { command } = this.identity;
    const lastWalk = command === 'plan' ? /^plan/ : /^(?:apply|destroy)$/;
    const hasWalksLeft =
      WALKING_COMMANDS.includes(command ?? '') && !lastWalk.test(this.core.latestWalk ?? '');
    return this.inMidWalk || this.concurrentLine !== null || (hasWalksLeft && this.coreLevels.has('trace'));
  }

  isStartingUp(command: string | null): boolean {
    return this.identity.command === command && !this.core.hasWork && !this.coreLevels.has('error');
  }

  /** Whether a banner of this kind would be another run's, rather than this one's own after a few lines. */
  precedes(banner: RecordKind): boolean {
    if (banner === 'ui-event') return this.uiEvents > 0 && this.records === 0;
    return (
      this.core.hasWork || this.identity.hasBanner || this.identity.hasArgs || this.coreLevels.has('error')
    );
  }

  noteConcurrentRun(): void {
    this.concurrentLine ??= this.record.line;
  }

  finish(): Run {
    this.exchanges.flush();
    return this.snapshot();
  }

  snapshot(): Run {
    const { record, core } = this;
    const { walks, spans } = core.snapshot(record.clock.startTime !== null);
    const rpcs = this.rpcs.snapshot();
    const calls = this.exchanges.snapshot();
    const run: Run = {
      source: 0,
      lineOffset: 0,
      unit: null,
      unitReports: [],
      ...this.identity.identity(),
      lines: { first: this.firstLine ?? record.line, last: record.lastLine },
      records: this.records,
      ...structuredClone(record.clock),
      durationMs: walks.reduce(
        (ms, { endMs }) => (endMs === null ? ms : Math.max(ms ?? 0, endMs)),
        record.latestMs,
      ),
      resolutionMs: (this.coreLevels.size > 0 ? this.wholeSeconds : record.clock.startTime === null)
        ? 1000
        : 1,
      detail: 'none',
      visits: core.visitCount,
      walks,
      spans,
      rpcs,
      http: calls.map(({ exchange }) => exchange),
      diagnostics: this.diagnostics.diagnostics(),
      signals: this.signals.signals(),
      caveats: [],
      changes: [],
      planCoverage: 'none',
    };
    // The banner of a short command can land among the first lines of another process.
    const strayWalk = walks.find(({ operation }) => cannotWalk(run.command, operation));
    if (strayWalk) run.command = null;
    run.command ??= commandShownBy(run);
    excuseExpectedFailures(run);
    run.detail = detailOf(run, {
      coreLevels: this.coreLevels,
      core: this.identity.sawCore,
      mentioned: this.identity.mentioned,
      plugins: this.identity.hasPlugins,
      uiEvents: this.uiEvents > 0,
      output: this.identity.sawOutput,
    });
    attributeCalls(run, calls, this.clues);
    Object.assign(run, this.plan.snapshot(run));
    // A few lines of a plan are Terraform's output, also with nothing else around them.
    if (run.detail === 'none' && run.changes.length > 0) run.detail = 'ui';
    run.caveats = caveatsOf(run, this.concurrentLine ?? core.overlapLine ?? strayWalk?.lines.first ?? null);
    return run;
  }
}
