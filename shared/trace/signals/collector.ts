import { withoutQuoting } from '../../parse/ui-text';
import { isBackend } from '../plugin-name';
import type { RunRecord } from '../run-record';
import { BlockedVertices } from './blocked-vertices';
import { coreProblems, coreProgress } from './core-lines';
import { InitReader } from './init-steps';
import { jobLineOf } from './job-lines';
import { LockReader } from './locks';
import { PanicReader } from './panics';
import { PolicyReader } from './policies';
import { PromptReader } from './prompts';
import { readProviderLine } from './provider-lines';
import { refreshLines } from './refreshes';
import type { Signal } from './signal';
import { SilenceReader } from './silences';
import { SignalStore } from './store';
import { TestReader } from './test-blocks';
import { readUiEvent, uiLines } from './ui-lines';
import { WaitReader } from './waits';

/** Sees every record of a run, and hands it to the readers of its source. */
export class SignalCollector {
  private readonly store = new SignalStore();
  private readonly panics = new PanicReader(this.store);
  private readonly locks = new LockReader(this.store);
  private readonly silences = new SilenceReader(this.store);
  private readonly init = new InitReader(this.store);
  private readonly tests = new TestReader(this.store);
  private readonly waits = new WaitReader(this.store);
  private readonly blocked = new BlockedVertices(this.store);
  private readonly prompts = new PromptReader(this.store);
  private readonly policies = new PolicyReader(this.store);
  private readonly refreshes = refreshLines(this.store);
  private readonly problems = coreProblems(this.store);
  private readonly progress = coreProgress(this.store);
  private readonly ui = uiLines(this.store);

  get heedsChatter(): boolean {
    return this.panics.heedsChatter || this.locks.heedsChatter || this.prompts.heedsChatter;
  }

  /** In place of `read`, for a record that only shows that the run goes on. */
  noteProgress(record: RunRecord): void {
    this.silences.read(record);
  }

  read(record: RunRecord): void {
    const { source } = record;
    this.silences.read(record);
    this.panics.read(record);
    if (record.kind !== 'log') this.readUi(record, withoutQuoting(record.message));
    else if (source === '' || isBackend(source)) this.readCore(record);
    else {
      readProviderLine(this.store, record);
      this.waits.readProvider(record);
    }
  }

  /** What was found so far; reading may go on afterwards. */
  signals(): Signal[] {
    return this.store.all();
  }

  private readUi(record: RunRecord, message: string): void {
    const job = jobLineOf(record.message);
    if (job) this.store.add(record, job.text, job);
    if (record.kind === 'ui-event') readUiEvent(this.store, record);
    else this.prompts.readText(record);
    this.blocked.readText(record);
    this.ui.readPart(record, message);
    this.init.readUi(record, message);
    this.tests.readUi(record, message);
    this.waits.readUi(record, message);
    this.policies.readUi(record, message);
  }

  private readCore(record: RunRecord): void {
    this.locks.read(record);
    this.init.readCore(record);
    this.tests.readCore(record);
    this.waits.readCore(record);
    this.blocked.readCore(record);
    this.prompts.readCore(record);
    this.refreshes.read(record);
    this.progress.read(record);
    if (record.level === 'error' || record.level === 'warn') this.problems.read(record);
  }
}
