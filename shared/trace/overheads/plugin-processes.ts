import { detach } from '../../base/detach';
import { PhraseListener } from '../../parse/phrase-listener';
import {
  PLUGIN_ANSWERED,
  PLUGIN_EXITED,
  PLUGIN_HOST,
  PLUGIN_STARTED,
  PLUGIN_STARTING,
} from '../../parse/phrases/plugins';
import type { Span } from '../model';
import { parsePluginName } from '../plugin-name';
import type { RunRecord } from '../run-record';
import { endSpan, failSpan, startWork, type SpanRecorder } from '../spans';

const pathOf = (record: RunRecord): string | null => record.field('path') ?? record.field('plugin');
const pidOf = (record: RunRecord): string | null => record.field('pid') ?? record.field('id');

/** Each plugin process, from its launch to its exit. Its work starts once it answers. */
export class PluginProcesses {
  private readonly running: { span: Span; path: string; pid: string | null }[] = [];

  private readonly lines = new PhraseListener<RunRecord>()
    .on(PLUGIN_STARTING, (record, { rest = '' }) =>
      this.start(record, detach(pathOf(record) ?? rest.split(' ')[1] ?? '')),
    )
    .on(PLUGIN_STARTED, (record) => {
      const [path, pid] = [pathOf(record), pidOf(record)];
      const process = this.running.find((other) => other.path === path && other.pid === null);
      if (process) process.pid = pid && detach(pid);
    })
    .on(PLUGIN_ANSWERED, (record) => {
      const span = this.running.find((process) => process.span.workLine === null)?.span;
      if (span) startWork(span, record);
    })
    .on(PLUGIN_EXITED, (record, { path }) => this.exit(record, path ?? pathOf(record) ?? '', pidOf(record)));

  constructor(private readonly recorder: SpanRecorder) {}

  read(record: RunRecord): void {
    const said = PLUGIN_HOST.valuesIn(record)?.said;
    if (said === undefined) this.lines.read(record);
    else this.lines.readPart(record, said);
  }

  private start(record: RunRecord, path: string): void {
    const file = path.split(/[\\/]/).at(-1) ?? path;
    const span = this.recorder.add(record, file, 'process');
    span.provider = parsePluginName(file)?.name ?? null;
    this.running.push({ span, path, pid: null });
  }

  private exit(record: RunRecord, path: string, pid: string | null): void {
    const at = this.running.findIndex(
      (other) => other.path === path && (other.pid === pid || !pid || !other.pid),
    );
    const span = at < 0 ? undefined : this.running.splice(at, 1)[0]?.span;
    if (!span) return;
    endSpan(span, record);
    const error = record.field('error');
    if (error) failSpan(span, error, record.line);
  }
}
