import { detach } from '../../base/detach';
import { anyOf } from '../../parse/phrase';
import { PhraseListener } from '../../parse/phrase-listener';
import { BACKEND_ANSWERED, REQUEST_LOGGED } from '../../parse/phrases/core-requests';
import {
  LOCK_GRANTED,
  LOCK_REQUESTED,
  LOCK_TRIED,
  OPERATION_STARTED,
  S3_LOGGER,
} from '../../parse/phrases/locks';
import { STATE_RELEASED, STATE_WRITE_STARTED } from '../../parse/phrases/state';
import { WALK_STARTED } from '../../parse/phrases/walks';
import type { RunRecord } from '../run-record';
import { coreRequestIn } from './core-request';
import type { SignalOf } from './signal';
import { extend, type SignalStore } from './store';

/** The lock's own record, read back from the backend: JSON at any depth of escaping. */
const HOLDER = /"Who\\*":\s*\\*"([^"\\]{1,200})/;

/** Follows each attempt to lock the state. Terraform logs no refusal: the log just shows no grant. */
export class LockReader {
  private pending: SignalOf<'lock'> | null = null;
  private latest: SignalOf<'lock'> | null = null;
  /** An operation has started, and has not got as far as a lock or a walk. */
  private due = false;
  /** The http backend's lock address. */
  private url: string | null = null;

  private readonly listener = new PhraseListener<RunRecord>()
    .on(OPERATION_STARTED, () => (this.due = true))
    .on(LOCK_REQUESTED, (record) => this.request(record))
    .on(LOCK_TRIED, (record, { target }) => this.try(record, target ?? record.field('tf_backend.lock.path')))
    .on(anyOf<string>(LOCK_GRANTED, WALK_STARTED, STATE_WRITE_STARTED), (record) => this.grant(record))
    .on(STATE_RELEASED, (record) => this.release(record))
    .on(REQUEST_LOGGED, (record) => this.readRequest(record))
    .on(BACKEND_ANSWERED, (record, { purpose, status = '' }) => {
      if (status === '200') return purpose === 'lock' && this.grant(record);
      if (purpose === 'lock' || purpose === 'unlock') this.fail(record, `HTTP ${status}`);
    });

  constructor(private readonly store: SignalStore) {}

  get heedsChatter(): boolean {
    return this.pending !== null;
  }

  read(record: RunRecord): void {
    const said = S3_LOGGER.valuesIn(record)?.said;
    if (said === undefined ? this.listener.read(record) : this.listener.readPart(record, said)) return;
    if (!this.pending || !record.message.slice(0, 60).includes('Response')) return;
    const holder = HOLDER.exec(record.field('http.response.body') ?? record.message)?.[1];
    if (holder) this.pending.holder = detach(holder);
  }

  /** The http backend's methods are settings: any request but a GET is the lock's, when the lock is what is due. */
  private readRequest(record: RunRecord): void {
    const request = coreRequestIn(record);
    if (!request) return;
    const { method, url, failure } = request;
    if (failure) {
      if (url === this.url) this.fail(record, failure);
    } else if (method === 'UNLOCK' || (method === 'DELETE' && url === this.url)) {
      this.url = detach(url);
      this.release(record);
    } else if (method === 'LOCK' || (method !== 'GET' && (this.due || (this.pending && url === this.url)))) {
      this.url = detach(url);
      this.try(record, url.replace(/^\w+:\/\//, ''));
    } else if (this.pending?.count) this.grant(record);
  }

  private request(record: RunRecord): SignalOf<'lock'> {
    this.due = true;
    if (!this.pending) {
      const nothing = { granted: false, released: false, target: null, holder: null, failure: null };
      this.pending = this.store.add(record, String(record.line), { kind: 'lock', ...nothing });
      this.pending.count = 0;
      this.latest = this.pending;
    }
    extend(this.pending, record);
    return this.pending;
  }

  private try(record: RunRecord, target: string | null): void {
    const lock = this.request(record);
    if (target) lock.target = detach(target);
    lock.count++;
  }

  private grant(record: RunRecord): void {
    this.due = false;
    if (!this.pending) return;
    this.pending.granted = true;
    extend(this.pending, record);
    this.pending = null;
  }

  private release(record: RunRecord): void {
    this.grant(record);
    if (this.latest) this.latest.released = true;
  }

  private fail(record: RunRecord, failure: string): void {
    if (this.pending) this.pending.failure = detach(failure);
    else this.store.add(record, '', { kind: 'unlock-failed', failure });
  }
}
