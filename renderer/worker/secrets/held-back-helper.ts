import type { HelperThread, OpenTask, Task } from '../../../shared/redact/job-queue';

/** Does the helper's jobs on this thread while no core is free for it: handing them over would only add work. */
export function heldBack(helper: HelperThread, isCoreFree: () => boolean): HelperThread {
  return {
    nextTurn: () => helper.nextTurn(),
    open<Setup, Job, Result>(task: Task<Setup, Job, Result>, setup: Setup): OpenTask<Job, Result> {
      let remote: OpenTask<Job, Result> | undefined;
      let local: ((job: Job) => Result) | undefined;
      return {
        async run(jobs) {
          if (isCoreFree()) return (remote ??= helper.open(task, setup)).run(jobs);
          return jobs.map((job) => (local ??= task.prepare(setup))(job));
        },
        close: () => remote?.close(),
      };
    },
  };
}
