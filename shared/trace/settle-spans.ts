import type { Span, Walk } from './model';

/**
 * Completes what no single line says: which spans without an end were still running, where a parent without
 * an end line ends, and how far each walk reaches. `endLine` is the last sign that the run ended in order.
 */
export function settleSpans(walks: Walk[], spans: Span[], endLine: number, interleaved: boolean): void {
  const lastWalk = walks.length - 1;
  const announcesEnds = spans.some((span) => span.origin === 'ui' || span.origin === 'vertex');
  for (const span of spans) {
    if (span.status !== 'unfinished') continue;
    const outlived = span.line < endLine || (!interleaved && span.walk !== null && span.walk < lastWalk);
    const endWouldShow = span.origin !== 'log' || (span.role === 'instance' && announcesEnds);
    if (outlived || !endWouldShow) span.status = 'unknown';
  }
  const endedEarly = new Set<Span>();
  for (const span of spans) {
    const parent = span.parent === null ? undefined : spans[span.parent];
    if (parent && (parent.endLine ?? Infinity) < span.line) endedEarly.add(parent);
    if (parent && endedEarly.has(parent)) coverChild(parent, span);
  }
  for (const span of spans) {
    const walk = span.walk === null ? undefined : walks[span.walk];
    if (walk) coverSpan(walk, span);
  }
}

/** Up to 0.11 a vertex logs its end before it walks its subgraph, and nothing after. */
function coverChild(parent: Span, child: Span): void {
  parent.inferred = true;
  if (child.status === 'unfinished')
    Object.assign(parent, { status: 'unfinished', endLine: null, endMs: null });
  if (parent.endLine === null) return;
  if (child.status === 'failed') parent.status = 'failed';
  if ((child.endLine ?? child.line) < parent.endLine) return;
  parent.endLine = child.endLine ?? child.line;
  parent.endMs = child.endMs ?? child.startMs;
}

function coverSpan(walk: Walk, span: Span): void {
  walk.lines.last = Math.max(walk.lines.last, span.endLine ?? span.line);
  const lastMs = span.endMs ?? span.workStartMs ?? span.startMs;
  if (lastMs === null) return;
  walk.startMs ??= span.startMs;
  walk.endMs = Math.max(walk.endMs ?? 0, lastMs);
}
