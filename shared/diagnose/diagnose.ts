import type { Run } from '../trace/model';
import type { Diagnosis, WalkAnalysis } from './model';
import { criticalPathOf } from './time/critical-path';
import { timeWalks } from './time/timed-walk';
import { whatIf } from './time/what-if';

export function diagnose(run: Run, options: { whatIf?: number[] } = {}): Diagnosis {
  const walks = timeWalks(run).map((timed): WalkAnalysis => ({
    durationMs: timed.durationMs,
    parallelism: timed.parallelism,
    ...criticalPathOf(timed),
    whatIf: whatIf(timed, options.whatIf),
  }));
  const failed = run.spans.some((span) => span.status === 'failed');
  return {
    outcome: failed ? 'failed' : 'unknown',
    verdict: failed ? 'The run failed.' : 'The log does not say how the run ended.',
    findings: [],
    walks,
  };
}
