import { expose, transfer, wrap, type Remote } from 'comlink';
import type { InputOf } from '../../shared/ipc/requests';
import { desktop } from './desktop';
import type { service } from './service';

const services = wrap<Record<string, object>>(
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** What `renderer/<feature>/service.ts` exports, running in the store's worker. */
export function serviceOf<Service>(feature: string): Remote<Service> {
  return services[feature] as Remote<Service>;
}

export const store = serviceOf<typeof service>('store');

const listeners = new Set<(caseId: string) => void>();

/** The case was added, renamed or deleted, or its log grew or was finished. */
export function onCaseChanged(listener: (caseId: string) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const pageApi = {
  desktop,
  caseChanged(caseId: string): void {
    for (const listener of listeners) listener(caseId);
  },
  /** Hands on the port that the preload script posts for an import, so that blocks bypass this thread. */
  async readLog(request: InputOf<'readLog'>, onPort: (port: MessagePort) => unknown): Promise<void> {
    const handOn = ({ data, ports: [port] }: MessageEvent): void => {
      if (data === request.id && port) onPort(transfer(port, [port]));
    };
    addEventListener('message', handOn);
    await desktop.readLog(request).finally(() => removeEventListener('message', handOn));
  },
};
export type PageApi = typeof pageApi;

const { port1, port2 } = new MessageChannel();
expose(pageApi, port1);
void store.connect(transfer(port2, [port2]));
