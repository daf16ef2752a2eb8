import { wrap, type Remote } from 'comlink';
import type { Desktop } from '../../shared/ipc/bridge';
import type { PageApi } from './client';

type Page = Remote<Omit<PageApi, 'desktop'>> & { desktop: Desktop };

/** The worker's way to the page, and through it to the main process. The page's first call sets it. */
export let page: Page;

export function connect(port: MessagePort): void {
  page = wrap<PageApi>(port) as unknown as Page;
}
