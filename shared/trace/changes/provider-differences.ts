import { detach } from '../../base/detach';
import { groupBy } from '../../base/groups';
import { VALUE_DIFFERS } from '../../parse/phrases/plan';
import { parseAddress } from '../address';
import type { Run } from '../model';
import type { RunRecord } from '../run-record';
import { addReason, type PlannedChange } from './change';

interface Call {
  resourceType: string | null;
  attributes: string[];
}

/** Providers built on the plugin framework name each attribute that differs, but not the resource. */
export class ProviderDifferences {
  private readonly calls = new Map<string, Call>();

  read(record: RunRecord): void {
    if (!VALUE_DIFFERS.isIn(record)) return;
    const id = record.field('tf_req_id');
    const attribute = record.field('tf_attribute_path');
    if (!id || !attribute) return;
    const type = record.field('tf_resource_type');
    const call = this.calls.get(id) ?? { resourceType: type && detach(type), attributes: [] };
    call.attributes.push(detach(attribute));
    this.calls.set(detach(id), call);
  }

  /** A call explains the resource that it is surely tied to, or all of its type if all such calls agree. */
  explain(changes: PlannedChange[], run: Pick<Run, 'rpcs' | 'spans'>): void {
    if (this.calls.size === 0) return;
    const modified = changes.filter(({ action }) => action === 'update' || action === 'replace');
    const unexplained = new Map(modified.map((change) => [change.address, change]));
    const untied = new Map(this.calls);
    for (const { requestId, span, confidence } of run.rpcs) {
      const call = untied.get(requestId);
      if (!call || span === null || confidence !== 'certain') continue;
      const address = run.spans.at(span)?.address ?? '';
      name(unexplained.get(address), call);
      unexplained.delete(address);
      untied.delete(requestId);
    }
    const changesOfType = groupBy(unexplained.values(), ({ address }) => parseAddress(address)?.type ?? null);
    for (const [type, calls] of groupBy(untied.values(), ({ resourceType }) => resourceType)) {
      const candidates = changesOfType.get(type) ?? [];
      const agree = new Set(calls.map(({ attributes }) => attributes.toSorted().join())).size === 1;
      if (agree && calls.length >= candidates.length) for (const change of candidates) name(change, calls[0]);
    }
  }
}

/** The printed plan, where there is one, has said it better. */
function name(change: PlannedChange | undefined, { attributes }: Call): void {
  if (!change || change.reasons.some(({ kind }) => kind === 'differs')) return;
  for (const attribute of attributes.toSorted()) addReason(change, 'differs', attribute);
}
