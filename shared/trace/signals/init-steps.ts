import { detach } from '../../base/detach';
import { PhraseListener } from '../../parse/phrase-listener';
import { BACKEND_ANSWERED } from '../../parse/phrases/core-requests';
import {
  BACKEND_ANNOUNCED,
  BACKEND_CONFIGURED,
  BACKEND_LOADING,
  MODULE_INSTALLED,
  MODULE_SHOWN,
  MODULE_STARTED,
  MODULES_ANNOUNCED,
  PROVIDER_CACHED,
  PROVIDER_INSTALLED,
  PROVIDER_SOUGHT,
  PROVIDER_UNPACKING,
  PROVIDER_VERIFIED,
  PROVIDERS_ANNOUNCED,
} from '../../parse/phrases/init';
import { COMMAND_ARGS } from '../../parse/phrases/start';
import type { RunRecord } from '../run-record';
import { coreRequestIn } from './core-request';
import type { SignalOf } from './signal';
import { extend, type SignalStore } from './store';

type Step = SignalOf<'init-step'>;

const MOST_REQUESTS = 20;
const DEFAULT_REGISTRY = /^registry\.(?:terraform\.io|opentofu\.org)\//;
/** The provider registry protocol, and a network mirror's. */
const PROVIDER_URL = /\/([\w-]+\/[\w-]+)\/(?:versions|[^/]+\/download\/\w+\/\w+|index\.json)$/;
const DISCOVERY = '/.well-known/terraform.json';
const SOURCE_ADDRESS = /^(?:[\w.:-]+\/){0,2}[\w-]+$/;

/** Follows `init` through its backend, modules and providers, in the log and on the terminal. */
export class InitReader {
  /** Other commands load a backend and make requests too. Undefined in an excerpt without the command line. */
  private inInit: boolean | undefined;
  private current: Step | null = null;
  private readonly providers = new Map<string, Step>();

  private readonly logged = new PhraseListener<RunRecord>()
    .on(COMMAND_ARGS, (_, { args = '' }) => (this.inInit = args.includes('"init"')))
    .on(BACKEND_LOADING, (record, { type }) => this.backend(record, type))
    .on(MODULE_STARTED, (record, { name }) => this.enter(record, 'modules', name))
    .on(MODULE_INSTALLED, (record, { name }) => (this.enter(record, 'modules', name).done = true))
    .on(PROVIDER_UNPACKING, (record, { name, version }) => this.provider(record, name, version))
    .on(PROVIDER_VERIFIED, () => this.current?.stage === 'providers' && (this.current.done = true))
    .on(PROVIDER_CACHED, (_, { name = '', version }) => {
      const step = this.providers.get(keyOf(name));
      if (step && !step.requests.at(-1)?.failure && (step.detail ?? version) === version) step.done = true;
    })
    .on(BACKEND_ANSWERED, (_, { status = '' }) => {
      const request = this.current?.requests.at(-1);
      // A state that does not exist yet is no failure.
      if (request && !/^2|^404/.test(status)) request.failure = detach(`HTTP ${status}`);
    });

  private readonly shown = new PhraseListener<RunRecord>()
    .on(BACKEND_ANNOUNCED, (record) => this.backend(record))
    .on(BACKEND_CONFIGURED, (record, { type }) => this.backend(record, type))
    .on(MODULES_ANNOUNCED, (record) => this.enter(record, 'modules'))
    .on(
      MODULE_SHOWN,
      (record, { name }) => this.current?.stage === 'modules' && this.enter(record, 'modules', name),
    )
    .on(PROVIDERS_ANNOUNCED, (record) => this.enter(record, 'providers'))
    .on(PROVIDER_SOUGHT, (record, { name }) => this.provider(record, name))
    .on(PROVIDER_INSTALLED, (record, { name, version }) => {
      const step = this.provider(record, name, version);
      if (step) step.done = true;
    });

  constructor(private readonly store: SignalStore) {}

  readCore(record: RunRecord): void {
    if (this.inInit !== false && !this.logged.read(record)) this.readRequest(record);
  }

  /** A provider's line counts only with its dash or as an event: other programs print `Installing x v1` too. */
  readUi(record: RunRecord, message: string): void {
    const listed = message.startsWith('- ');
    if (
      listed ||
      record.kind === 'ui-event' ||
      !(PROVIDER_SOUGHT.opens(message) || PROVIDER_INSTALLED.opens(message))
    ) {
      this.shown.readPart(record, listed ? message.slice(2) : message);
    }
  }

  private readRequest(record: RunRecord): void {
    const request = coreRequestIn(record);
    if (!request) return;
    const installingModule =
      this.current?.stage === 'modules' && this.current.name !== null && !this.current.done;
    // A module's versions are at a path of the same form.
    const ofModule = installingModule && !request.url.includes('/providers/');
    const provider = ofModule ? undefined : PROVIDER_URL.exec(request.url)?.[1];
    let step = provider ? this.provider(record, provider) : this.current;
    // A host's services are looked up before the first provider is named. For a cloud block it is the backend's host.
    if (
      request.url.endsWith(DISCOVERY) &&
      !installingModule &&
      step?.detail !== 'cloud' &&
      step?.detail !== 'remote'
    ) {
      if (step?.stage !== 'providers') step = this.enter(record, 'providers');
    } else if (!step || (step.stage === 'modules' && !installingModule)) {
      // Below TRACE, nothing announces the backend.
      step = this.inInit ? this.enter(record, 'backend') : null;
    }
    if (!step) return;
    // A provider that is asked for again is not yet there, whatever the cache holds.
    if (provider) step.done = false;
    extend(step, record);
    const { method, url, failure } = request;
    const last = step.requests.at(-1);
    if (last?.url === url && last.method === method) last.failure = failure && detach(failure);
    else {
      if (step.requests.length === MOST_REQUESTS) step.requests.pop();
      step.requests.push(structuredClone(request));
    }
  }

  private backend(record: RunRecord, type?: string): void {
    const step = this.enter(record, 'backend');
    if (type) step.detail = detach(type);
  }

  private provider(record: RunRecord, address = '', version?: string): Step | null {
    if (!SOURCE_ADDRESS.test(address)) return null;
    const key = keyOf(address);
    const step = this.enter(record, 'providers', address.replace(DEFAULT_REGISTRY, ''), key);
    this.providers.set(detach(key), step);
    if (version) step.detail = detach(version);
    return step;
  }

  private enter(record: RunRecord, stage: Step['stage'], name?: string, key = name): Step {
    const content = { stage, name: name ?? null, detail: null, done: false, requests: [] };
    const step: Step = this.store.add(record, `${stage} ${key}`, { kind: 'init-step', ...content });
    return (this.current = step);
  }
}

/** A URL names a provider without its host, so the host is no part of the key. */
function keyOf(address: string): string {
  return address.split('/').slice(-2).join('/').toLowerCase();
}
