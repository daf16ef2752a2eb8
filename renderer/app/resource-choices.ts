import type { Run, Span, SpanIndex, SpanStatus } from '../../shared/trace/model';

export interface ResourceChoice {
  index: SpanIndex;
  span: Span;
  /** Tells the visits of one resource apart: "apply · create". */
  phase: string;
}

const URGENCY: Record<SpanStatus, number> = { failed: 0, unfinished: 1, skipped: 2, ok: 3, unknown: 3 };

/** The run's resource visits: those in trouble first, then the latest walk's. */
export function resourceChoices({ spans, walks }: Run): ResourceChoice[] {
  return spans
    .flatMap((span, index) => {
      if (span.role !== 'instance' && span.status !== 'failed' && span.status !== 'skipped') return [];
      const phase = [walks[span.walk ?? -1]?.operation, span.action].filter(Boolean).join(' · ');
      return [{ index, span, phase }];
    })
    .sort(
      (a, b) => URGENCY[a.span.status] - URGENCY[b.span.status] || (b.span.walk ?? 0) - (a.span.walk ?? 0),
    );
}
