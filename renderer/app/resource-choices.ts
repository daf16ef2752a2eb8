import type { Run, Span, SpanIndex, SpanStatus } from '../../shared/trace/model';

export interface ResourceChoice {
  index: SpanIndex;
  span: Span;
  phase: string;
}

const URGENCY: Record<SpanStatus, number> = { failed: 0, unfinished: 1, skipped: 2, ok: 3, unknown: 3 };

/** The run's resource visits: those in trouble first, then the latest walk's. */
export function resourceChoices(run: Run): ResourceChoice[] {
  return run.spans
    .flatMap((span, index) => {
      if (span.role !== 'instance' && span.status !== 'failed' && span.status !== 'skipped') return [];
      return [{ index, span, phase: phaseOf(run, span) }];
    })
    .sort(
      (a, b) => URGENCY[a.span.status] - URGENCY[b.span.status] || (b.span.walk ?? 0) - (a.span.walk ?? 0),
    );
}

/** Tells the visits of one resource apart: "apply · create". */
export function phaseOf({ walks }: Run, span: Span): string {
  return [walks[span.walk ?? -1]?.operation, span.action].filter(Boolean).join(' · ');
}
