import type { Action, Exchange, Rpc, Run, RunMs, Span, SpanIndex, SpanStatus } from '../trace/model';
import type { Axis } from './axis';
import { clamp, type Interval, type Position } from './interval';

/** What sort of work a bar is, which decides its colour. */
export type Tone = Action | 'resource' | 'plumbing' | 'engine' | 'rpc' | 'http';

/** A span, an RPC or an HTTP exchange, placed on the axis. */
export interface Bar extends Interval {
  kind: 'span' | 'rpc' | 'exchange';
  /** In the run's table of that kind. */
  index: number;
  label: string;
  tone: Tone;
  status: SpanStatus;
  /** From `start` to here it waited for a slot. */
  workStart: Position;
  /** One of its times is not in the log. */
  inferred: boolean;
  line: number;
  /** As logged, without the wait; null where the log lacks a time. */
  workMs: number | null;
  waitMs: number | null;
  /** For a call, the span that it was made for. */
  owner: SpanIndex | null;
}

export type BarTables = Record<Bar['kind'], Bar[]>;

interface Timed {
  startMs: RunMs | null;
  endMs: RunMs | null;
  line: number;
}

/** Keeps a bar from vanishing when its end is stamped before its start. */
const LEAST_LENGTH = 1e-3;

export function barsOf(run: Run, axis: Axis): BarTables {
  const runEnd = axis.after(run.durationMs, run.lines.last);

  function place(item: Timed, endLine: number | null, status: SpanStatus): Interval {
    const start = axis.before(item.startMs, item.line);
    let end = axis.after(item.startMs, item.line);
    if (status === 'unfinished') end = runEnd;
    else if (item.endMs !== null || endLine !== null) end = axis.after(item.endMs, endLine ?? item.line);
    return { start, end: end > start ? end : start + LEAST_LENGTH };
  }

  const lacksStart = (item: Timed): boolean => item.startMs === null && axis.unit !== 'lines';
  const elapsed = (from: RunMs | null, to: RunMs | null): number | null =>
    from === null || to === null ? null : Math.max(0, to - from);
  const endOf = (item: Timed, status: SpanStatus): RunMs | null =>
    status === 'unfinished' ? run.durationMs : item.endMs;

  function spanBar(span: Span, index: number): Bar {
    const { start, end } = place(span, span.endLine, span.status);
    const gotSlot =
      span.workStartMs === null ? start : axis.before(span.workStartMs, span.workLine ?? span.line);
    return {
      kind: 'span',
      index,
      label: span.role === 'instance' ? span.address : span.name,
      tone: toneOf(span),
      status: span.status,
      start,
      workStart: clamp(gotSlot, start, end - LEAST_LENGTH),
      end,
      inferred: span.inferred || lacksStart(span),
      line: span.line,
      workMs: elapsed(span.workStartMs ?? span.startMs, endOf(span, span.status)),
      waitMs: elapsed(span.startMs, span.workStartMs),
      owner: null,
    };
  }

  function callBar(call: Rpc | Exchange, index: number): Bar {
    const isRpc = 'requestId' in call;
    const status = isRpc ? call.status : exchangeStatus(run, call);
    const { start, end } = place(call, isRpc ? call.endLine : (call.response?.last ?? null), status);
    return {
      kind: isRpc ? 'rpc' : 'exchange',
      index,
      label: (isRpc ? [call.method, call.resourceType] : [call.operation, call.status]).join(' ').trim(),
      tone: isRpc ? 'rpc' : 'http',
      status,
      start,
      workStart: start,
      end,
      inferred: (isRpc && call.inferred) || lacksStart(call),
      line: call.line,
      workMs: elapsed(call.startMs, endOf(call, status)),
      waitMs: null,
      owner: call.span,
    };
  }

  return { span: run.spans.map(spanBar), rpc: run.rpcs.map(callBar), exchange: run.http.map(callBar) };
}

function toneOf({ role, action }: Span): Tone {
  if (role === 'instance') return action ?? 'resource';
  return role === 'graph' || role === 'process' || role === 'state' ? 'engine' : 'plumbing';
}

function exchangeStatus(run: Run, { status, error, rpc }: Exchange): SpanStatus {
  if (error !== null || (status ?? 0) >= 400) return 'failed';
  if (status !== null) return 'ok';
  return rpc !== null && run.rpcs[rpc]?.status === 'unfinished' ? 'unfinished' : 'unknown';
}

export function isTroubled({ status }: Pick<Bar, 'status'>): boolean {
  return status === 'failed' || status === 'unfinished';
}
