import { Table } from '../../base/table/table';
import { anyOf } from '../../parse/phrase';
import { CALL_DIAGNOSED, CALL_FAILED, CALL_RECEIVED, CALL_SERVED } from '../../parse/phrases/plugins';
import { excerpt } from '../excerpt';
import type { Rpc } from '../model';
import { parsePluginName } from '../plugin-name';
import type { RunRecord } from '../run-record';
import { RPCS } from '../tables';

const FAILED = anyOf(CALL_DIAGNOSED, CALL_FAILED);
const ERROR_FIELDS = ['diagnostic_summary', 'diagnostic_detail', 'error', 'function_error_text'];

/** Pairs the lines of each provider call by `tf_req_id`. */
export class RpcReader {
  private readonly rpcs = new Table(RPCS);
  private readonly open = new Map<string, Rpc>();
  /** Plugins that log their calls' starts and ends, so that their other lines need no look. */
  private readonly announcing = new Set<string>();
  private readonly providers = new Map<string, string | null>();

  read(record: RunRecord): void {
    const received = CALL_RECEIVED.isIn(record);
    const served = !received && CALL_SERVED.isIn(record);
    const failed = record.level === 'error' && FAILED.isIn(record);
    if (received) this.announcing.add(record.source);
    else if (!served && !failed && (record.level === 'trace' || this.announcing.has(record.source))) return;

    const id = record.field('tf_req_id');
    if (!id) return;
    const rpc = this.open.get(id) ?? this.start(record, id, !received);
    rpc.endLine = record.lastLine;
    if (failed) {
      const parts = ERROR_FIELDS.map((key) => record.field(key));
      rpc.error ??= excerpt(parts.filter(Boolean).join(': '));
      rpc.status = 'failed';
    }
    if (served || rpc.inferred) {
      const endMs = record.pluginTimeMs;
      rpc.endMs = endMs === null ? null : Math.max(endMs, rpc.startMs ?? 0);
    }
    if (!served) return;
    if (rpc.status !== 'failed') rpc.status = 'ok';
    this.open.delete(id);
  }

  snapshot(): Rpc[] {
    return this.rpcs.copy().rows;
  }

  private start(record: RunRecord, requestId: string, inferred: boolean): Rpc {
    const { source } = record;
    if (!this.providers.has(source)) this.providers.set(source, parsePluginName(source)?.name ?? null);
    const dataSource = record.field('tf_resource_type') === null ? record.field('tf_data_source_type') : null;
    const method = record.field('tf_rpc') ?? 'unknown';
    const rpc = this.rpcs.add({
      method,
      requestId,
      provider: this.providers.get(source) ?? null,
      // A schema request names every type in turn.
      resourceType: method.endsWith('Schema') ? null : (dataSource ?? record.field('tf_resource_type')),
      status: inferred ? 'unknown' : 'unfinished',
      error: null,
      startMs: record.pluginTimeMs,
      endMs: null,
      inferred,
      line: record.line,
      endLine: record.lastLine,
      span: null,
      confidence: null,
    });
    this.open.set(rpc.requestId, rpc);
    return rpc;
  }
}
