import type { Run, RunMs, Span, SpanIndex, SpanStatus, WalkIndex } from '../trace/model';

/** A span that stands for a vertex, linked to its neighbours in both directions. */
export interface Visit {
  index: SpanIndex;
  span: Span;
  parent: Visit | null;
  children: Visit[];
  dependencies: Visit[];
  dependents: Visit[];
}

export interface RunGraph {
  /** In order of first line. */
  visits: Visit[];
  at(index: SpanIndex | null): Visit | undefined;
  ofWalk(walk: WalkIndex | null): Visit[];
}

const graphs = new WeakMap<Run, RunGraph>();

/** Built once for each run. */
export function graphOf(run: Run): RunGraph {
  const graph = graphs.get(run) ?? link(run);
  graphs.set(run, graph);
  return graph;
}

function link(run: Run): RunGraph {
  const bySpan = run.spans.map((span, index): Visit | undefined =>
    isVertex(span)
      ? { index, span, parent: null, children: [], dependencies: [], dependents: [] }
      : undefined,
  );
  const at = (index: SpanIndex | null): Visit | undefined => (index === null ? undefined : bySpan[index]);
  const visits = bySpan.filter((visit) => visit !== undefined);
  const byWalk = run.walks.map((): Visit[] => []);
  for (const visit of visits) {
    if (visit.span.walk !== null) byWalk[visit.span.walk]?.push(visit);
    visit.parent = at(visit.span.parent) ?? null;
    visit.parent?.children.push(visit);
    for (const index of visit.span.dependencies) {
      const dependency = at(index);
      if (!dependency) continue;
      visit.dependencies.push(dependency);
      dependency.dependents.push(visit);
    }
  }
  const ofWalk = (walk: WalkIndex | null): Visit[] =>
    walk === null ? visits.filter(({ span }) => span.walk === null) : (byWalk[walk] ?? []);
  return { visits, at, ofWalk };
}

/** The other spans are the engine's own work. */
export function isVertex({ role }: Span): boolean {
  return role !== 'graph' && role !== 'process' && role !== 'state';
}

/** When the span ended, or the end of the log for one that was still going. */
export function lastSeenMs(run: Run, span: Span): RunMs | null {
  return span.endMs ?? (span.status === 'unfinished' ? run.durationMs : null);
}

/** A span that logs no end is taken to last until its walk does. */
export function isOpenAt(run: Run, span: Span, line: number): boolean {
  if (span.status === 'skipped' || line < span.line) return false;
  if (span.endLine !== null) return line <= span.endLine;
  return (
    span.status === 'unfinished' || line < (run.walks[(span.walk ?? Infinity) + 1]?.lines.first ?? Infinity)
  );
}

/** A resource's own work, as opposed to the vertices that expand, group or connect resources. */
export function isResource(visit: Visit): boolean {
  return visit.span.role === 'instance' && visit.children.length === 0;
}

/** Everything that could not end until the given visits had, following edges and subgraphs. */
export function downstreamOf(sources: Visit[], follows: (visit: Visit) => boolean): Visit[] {
  const reached = new Set(sources);
  for (const visit of reached) {
    if (visit.parent && follows(visit.parent)) reached.add(visit.parent);
    for (const dependent of visit.dependents) if (follows(dependent)) reached.add(dependent);
  }
  return [...reached].slice(sources.length);
}

/** Higher is worse. */
export function gravityOf(status: SpanStatus): number {
  return ['ok', 'unknown', 'skipped', 'unfinished', 'failed'].indexOf(status);
}
