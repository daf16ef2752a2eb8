import { detach } from '../../base/detach';
import { PhraseListener } from '../../parse/phrase-listener';
import { LOCK_AWAITED } from '../../parse/phrases/locks';
import {
  CONNECTED,
  CONNECTING,
  PROVISIONER_OUTPUT,
  PROVISIONER_SHOWN,
  PROVISIONER_STARTED,
  QUEUED_REMOTELY,
  STATE_AWAITED,
} from '../../parse/phrases/waits';
import { excerpt } from '../excerpt';
import type { RunRecord } from '../run-record';
import { modernAddress } from '../vertex-name';
import type { SignalOf } from './signal';
import { extend, type SignalStore } from './store';

/** Keeps what work was last seen to wait for: a state of its object, a provisioner, a lock or a queue. */
export class WaitReader {
  private readonly provisioners = new Map<string, SignalOf<'provisioner'>>();

  private readonly shown = new PhraseListener<RunRecord>()
    .on(LOCK_AWAITED, (record) => this.store.add(record, 'lock', { kind: 'queued', text: null }))
    .on(QUEUED_REMOTELY, (record) => {
      this.store.add(record, 'turn', { kind: 'queued', text: '' }).text = excerpt(record.message.trim());
    })
    .on(PROVISIONER_SHOWN, (record, { address = '', type = '' }) => this.provision(record, address, type))
    .on(PROVISIONER_OUTPUT, (record, { address = '', local, remote }) => {
      const known = this.provisioners.get(modernAddress(address));
      const signal =
        known ?? this.provision(record, address, local === undefined ? 'remote-exec' : 'local-exec');
      const output = (local ?? remote ?? '').trim();
      extend(signal, record);
      if (CONNECTING.opens(output)) signal.connectionTries++;
      else if (CONNECTED.opens(output)) signal.connectionTries = 0;
      else if (output && signal.connectionTries === 0) signal.output = excerpt(output);
    });

  constructor(private readonly store: SignalStore) {}

  readCore(record: RunRecord): void {
    const { address, type } = PROVISIONER_STARTED.valuesIn(record) ?? {};
    if (address && type) this.provision(record, address, type);
  }

  readProvider(record: RunRecord): void {
    const states = STATE_AWAITED.valuesIn(record)?.states;
    if (states === undefined || states === 'success') return;
    const { source, line } = record;
    this.store.addLatest(record, String(line), { kind: 'awaited-state', source, states: excerpt(states) });
  }

  readUi(record: RunRecord, message: string): void {
    this.shown.readPart(record, message);
  }

  private provision(record: RunRecord, logged: string, type: string): SignalOf<'provisioner'> {
    const address = detach(modernAddress(logged));
    const signal = this.store.addLatest(record, address, {
      kind: 'provisioner',
      address,
      type,
      output: null,
      connectionTries: 0,
    });
    this.provisioners.set(address, signal);
    return signal;
  }
}
