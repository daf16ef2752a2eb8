import type { Run } from '../trace/model';
import { fromColumns, toColumns, type Columns } from './columns';

/** What a list of runs shows, without loading any of them. */
export type RunHeading = Pick<
  Run,
  'tool' | 'version' | 'command' | 'lines' | 'startTime' | 'durationMs' | 'detail' | 'visits'
> & { spans: number; failedSpans: number; errors: number };

export interface StoredRun {
  heading: RunHeading;
  columns: Columns;
}

export function packRun(run: Run): StoredRun {
  const { tool, version, command, lines, startTime, durationMs, detail, visits } = run;
  const counts = {
    spans: run.spans.length,
    failedSpans: run.spans.filter((span) => span.status === 'failed').length,
    errors: run.diagnostics.filter((diagnostic) => diagnostic.severity === 'error').length,
  };
  return {
    heading: { tool, version, command, lines, startTime, durationMs, detail, visits, ...counts },
    columns: toColumns(run),
  };
}

/** The columns must come from `packRun` at the current `TRACE_VERSION`. */
export function unpackRun(columns: Columns): Run {
  return fromColumns(columns) as Run;
}
