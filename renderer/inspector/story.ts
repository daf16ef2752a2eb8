import { graphOf, isResource, lastSeenMs, type Visit } from '../../shared/diagnose/graph';
import type { Run, Span } from '../../shared/trace/model';

export interface Phase {
  kind: 'dependencies' | 'slot' | 'work' | 'visit';
  durationMs: number;
}

/** How the time from the start of its walk to the end of a span was spent, as far as the log tells. */
export function phasesOf(run: Run, span: Span): Phase[] {
  const walkStartMs = run.walks[span.walk ?? -1]?.startMs ?? null;
  const endMs = span.status === 'skipped' ? null : lastSeenMs(run, span);
  const between = (kind: Phase['kind'], from: number | null, until: number | null): Phase[] =>
    from === null || until === null ? [] : [{ kind, durationMs: Math.max(0, until - from) }];
  return [
    ...between('dependencies', span.origin === 'vertex' ? walkStartMs : null, span.startMs),
    ...between('slot', span.origin === 'vertex' ? span.startMs : null, span.workStartMs),
    ...(span.workStartMs === null
      ? between('visit', span.startMs, endMs)
      : between('work', span.workStartMs, endMs)),
  ];
}

/** The resources that had to end first, with the plumbing between them left out. The last to end leads. */
export function waitedFor(visit: Visit): Visit[] {
  const reached = new Set<Visit>();
  // An instance's edges may be those of the vertices that expanded into it.
  for (let holder: Visit | null = visit; holder; holder = holder.parent) {
    for (const dependency of holder.dependencies) reached.add(dependency);
  }
  for (const other of reached) {
    if (isCause(other)) continue;
    const before = other.children.some(isResource)
      ? other.children
      : [...other.children, ...other.dependencies];
    for (const next of before) reached.add(next);
  }
  const endLine = ({ span }: Visit): number => span.endLine ?? Number.MAX_SAFE_INTEGER;
  return [...reached].filter(isCause).sort((a, b) => endLine(b) - endLine(a));
}

function isCause(visit: Visit): boolean {
  const { role, status } = visit.span;
  return isResource(visit) || role === 'provider' || (status === 'failed' && visit.children.length === 0);
}

/** Every visit of the same thing, such as a resource's plan and its apply. */
export function visitsLike(run: Run, { address, role }: Span): Visit[] {
  return graphOf(run).visits.filter(({ span }) => span.address === address && span.role === role);
}
