import { detach } from '../../base/detach';
import { PhraseListener } from '../../parse/phrase-listener';
import {
  CHECK_CONCLUDED,
  EVALUATION_CONCLUDED,
  POLICY_ADVISES,
  POLICY_BROKEN,
  POLICY_CHECKED,
  POLICY_EVALUATED,
  POLICY_FAILED,
} from '../../parse/phrases/policies';
import type { RunRecord } from '../run-record';
import type { SignalStore } from './store';

const LEVEL = /^(?:advisory|(?:soft-|hard-)?mandatory)$/;

/** Follows HCP Terraform's report on the policies that it held a plan against. */
export class PolicyReader {
  /** The policy whose result comes next. */
  private policy: { name: string; level: string } | null = null;

  private readonly shown = new PhraseListener<RunRecord>()
    .on(CHECK_CONCLUDED, (record, { result }) => this.conclude(record, result))
    .on(EVALUATION_CONCLUDED, (record, { result }) => this.conclude(record, result))
    .on(POLICY_CHECKED, (_, { name = '', level = '' }) => {
      this.policy = LEVEL.test(level) ? { name: detach(name), level: detach(level) } : null;
    })
    .on(POLICY_EVALUATED, (_, { name = '' }) => (this.policy = { name: detach(name), level: 'mandatory' }))
    .on(POLICY_BROKEN, (record) => this.fail(record))
    .on(POLICY_FAILED, (record) => this.fail(record))
    .on(POLICY_ADVISES, (record) => this.fail(record, 'advisory'));

  constructor(private readonly store: SignalStore) {}

  readUi(record: RunRecord, message: string): void {
    this.shown.readPart(record, message.startsWith('│') ? message.slice(1).trimStart() : message);
  }

  private conclude(record: RunRecord, result = ''): void {
    const passed = /^(?:true|PASSED)/.test(result);
    if (passed || /^(?:false|FAILED)/.test(result))
      this.store.add(record, String(passed), { kind: 'policies', passed });
  }

  private fail(record: RunRecord, level = this.policy?.level): void {
    const name = this.policy?.name;
    if (name && level) this.store.add(record, name, { kind: 'policy-failed', name, level });
    this.policy = null;
  }
}
