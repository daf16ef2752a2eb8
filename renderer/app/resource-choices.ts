import { resourcesAmong } from '../../shared/diagnose/blocked';
import { graphOf, gravityOf, type Visit } from '../../shared/diagnose/graph';
import type { Run, Span } from '../../shared/trace/model';

export function isTroubled({ span: { status } }: Visit): boolean {
  return status !== 'ok' && status !== 'unknown';
}

/** The visits of resources, and of anything else that failed: those in trouble first, then the latest walk's. */
export function resourceChoices(run: Run): Visit[] {
  const { visits } = graphOf(run);
  const failedPlumbing = visits.filter(
    ({ span: { role, status } }) => status === 'failed' && role !== 'instance' && role !== 'expand',
  );
  const troubled = [...resourcesAmong(visits.filter(isTroubled)), ...failedPlumbing];
  const others = visits.filter((visit) => visit.span.role === 'instance' && !isTroubled(visit));
  return [
    ...troubled.sort((a, b) => gravityOf(b.span.status) - gravityOf(a.span.status)),
    ...others.sort((a, b) => (b.span.walk ?? 0) - (a.span.walk ?? 0)),
  ];
}

/** Tells the visits of one resource apart: "apply · create". */
export function phaseOf({ walks }: Run, span: Span): string {
  return [walks[span.walk ?? -1]?.operation, span.action].filter(Boolean).join(' · ');
}
