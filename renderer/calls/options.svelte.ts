import { SvelteSet } from 'svelte/reactivity';
import type { Sort } from '../ui/table';
import { NO_FILTER } from './rows';

class CallsOptions {
  filter = $state({ ...NO_FILTER });
  grouped = $state(false);
  sort = $state<Sort | null>(null);
  /** The operations whose groups are unfolded. */
  readonly unfolded = new SvelteSet<string>();
}

let kept: { caseId: string | null; options: CallsOptions } | undefined;

/** They outlast a visit to another tab, but not the case. */
export function callsOptions(caseId: string | null): CallsOptions {
  if (kept?.caseId !== caseId) kept = { caseId, options: new CallsOptions() };
  return kept.options;
}
