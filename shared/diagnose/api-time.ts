import { greatest, sum } from 'd3-array';
import { formatCount, formatDuration } from '../base/format';
import { groupBy } from '../base/groups';
import { rememberPerObject } from '../base/remember-per-object';
import { msBetween } from '../trace/clock';
import type { Exchange, ExchangeIndex, Run } from '../trace/model';

/** What one API operation cost a run. */
export interface ApiOperation {
  operation: string;
  calls: number;
  /** Summed over its answered calls, which may have run side by side. */
  totalMs: number;
  p95Ms: number;
  longestMs: number;
  longest: ExchangeIndex;
}

/** Nobody wants less API time than this explained. */
const WORTH_LISTING_MS = 1000;
const MOST_LISTED = 5;
/** In a REST path, an object's name follows the plural of its kind. */
const NAMED_OBJECT = /\/(?!apis\/|providers\/)([A-Za-z_-]{3,}s)\/(?!v\d+\b|\{id\}(?:\/|$))[^/:]+/g;

/** An exchange's operation without the names of objects, so that the same call for another object counts with it. */
export function operationOf({ operation }: Exchange): string {
  return operation.includes(' /') ? operation.replace(NAMED_OBJECT, '/$1/{name}') : operation;
}

export function durationOf({ startMs, endMs }: Exchange): number | null {
  return msBetween(startMs, endMs);
}

/** Worked out once for each run. */
export const indexesByOperation = rememberPerObject((http: Exchange[]) => {
  const operations = http.map(operationOf);
  return groupBy(http.keys(), (index) => operations[index] ?? '');
});

const rememberedOperationsIn = rememberPerObject(operationsIn);

/** The costliest first. Worked out once for each run. */
export function apiOperationsOf({ http }: Run): readonly ApiOperation[] {
  return rememberedOperationsIn(http);
}

function operationsIn(http: Exchange[]): ApiOperation[] {
  const durations = http.map(durationOf);
  return [...indexesByOperation(http)]
    .map(([operation, group]): ApiOperation => {
      const times = Float64Array.from(
        group.map((index) => durations[index] ?? null).filter((ms) => ms !== null),
      ).sort();
      const longest = greatest(group, (index) => durations[index] ?? -1) ?? group[0];
      const p95Ms = times[Math.ceil(times.length * 0.95) - 1] ?? 0;
      return {
        operation,
        calls: group.length,
        totalMs: sum(times),
        p95Ms,
        longestMs: times.at(-1) ?? 0,
        longest,
      };
    })
    .sort((a, b) => b.totalMs - a.totalMs);
}

export const API_TIME_COLUMNS = ['total', 'calls', 'p95', 'longest', 'operation'];

/** The operations that cost most, as the summary and the reports list them; none where the API took no time. */
export function apiTimeRows(run: Run): string[][] {
  const operations = apiOperationsOf(run);
  if (sum(operations, ({ totalMs }) => totalMs) < WORTH_LISTING_MS) return [];
  return operations
    .slice(0, MOST_LISTED)
    .filter(({ totalMs }) => totalMs > 0)
    .map(({ operation, calls, totalMs, p95Ms, longestMs }) => [
      formatDuration(totalMs),
      formatCount(calls),
      formatDuration(p95Ms),
      formatDuration(longestMs),
      operation,
    ]);
}
