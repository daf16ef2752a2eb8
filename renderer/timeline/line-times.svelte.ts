import type { RunMs } from '../../shared/trace/model';
import { workspace } from '../app/workspace.svelte';
import { toastError } from '../ui/toasts.svelte';
import { stored } from './actions';

/** Keeps the timestamps of some lines at hand, for as long as the calling component lives. */
export function lineTimes(lines: () => number[]): {
  readonly current: ReadonlyMap<number, RunMs> | undefined;
} {
  let times = $state.raw<ReadonlyMap<number, RunMs>>();
  $effect(() => {
    const { caseId, run } = workspace;
    const wanted = lines();
    if (caseId === null || !run || run.startTime === null || wanted.length === 0) return;
    let latest = true;
    stored.timesOf(caseId, run.startTime, wanted).then((found) => latest && (times = found), toastError);
    return () => (latest = false);
  });
  return {
    get current() {
      return times;
    },
  };
}
