import type { LineRange } from '../parse/block';
import type { ExchangeIndex, Run, SpanIndex } from '../trace/model';

export type Outcome = 'succeeded' | 'failed' | 'interrupted' | 'crashed' | 'unfinished' | 'unknown';

export interface Finding {
  kind: string;
  severity: 'error' | 'warning' | 'info';
  address: string | null;
  /** A few words. */
  title: string;
  /** What happened, in plain sentences. */
  message: string;
  /** What to try. */
  advice: string | null;
  /** How many repeats were folded into this one. */
  count: number;
  line: number;
  evidence: { label: string; lines: LineRange }[];
  spans: SpanIndex[];
  exchanges: ExchangeIndex[];
}

export interface PathStep {
  span: SpanIndex;
  waitMs: number;
  workMs: number;
}

export interface WalkAnalysis {
  durationMs: number | null;
  criticalPath: PathStep[];
  /** The path follows timing, because the log lacks the edges. */
  pathInferred: boolean;
  whatIf: { parallelism: number; durationMs: number }[];
}

export interface Diagnosis {
  outcome: Outcome;
  /** What ran, how it ended and why. */
  verdict: string;
  /** Most important first. */
  findings: Finding[];
  /** One for each of the run's walks. */
  walks: WalkAnalysis[];
}

export interface DiagnosedRun {
  run: Run;
  diagnosis: Diagnosis;
}
