import { rollup } from 'd3-array';
import { formatCount, plural } from '../../shared/base/format';
import type { Overview, OverviewRow } from '../../shared/case/overview';
import { listOf } from '../../shared/diagnose/wording';

/** How it is said of one, and of several. */
const PREDICATES: Record<OverviewRow['outcome'], [one: string, several: string]> = {
  crashed: ['crashed', 'crashed'],
  failed: ['failed', 'failed'],
  interrupted: ['was interrupted', 'were interrupted'],
  unfinished: ['never finished', 'never finished'],
  running: ['is running', 'are running'],
  skipped: ['was skipped', 'were skipped'],
  unknown: ['does not say how it ended', 'do not say how they ended'],
  succeeded: ['succeeded', 'succeeded'],
};

function predicateOf([outcome, count]: [OverviewRow['outcome'], number]): string {
  return PREDICATES[outcome][count === 1 ? 0 : 1];
}

/** Such as `4 of 27 runs failed`, and then the other outcomes. During an import, more runs may follow. */
export function headlineOf(
  { of, rows }: Pick<Overview, 'of' | 'rows'>,
  isImporting = false,
): { headline: string; rest: string } {
  const whole = plural(rows.length, of) + (isImporting ? ' so far' : '');
  const counts = [
    ...rollup(
      rows,
      ({ length }) => length,
      ({ outcome }) => outcome,
    ),
  ];
  const leading = counts.find(([outcome]) => outcome !== 'unknown');
  if (!leading) return { headline: whole, rest: 'The log does not say how they ended.' };
  const [, count] = leading;
  const predicate = predicateOf(leading);
  const others = counts
    .filter((other) => other !== leading)
    .map((other) => `${formatCount(other[1])} ${predicateOf(other)}`);
  return {
    headline:
      count === rows.length && count > 1
        ? `All ${whole} ${predicate}`
        : `${formatCount(count)} of ${whole} ${predicate}`,
    rest: others.length > 0 ? `${listOf(others, 8)}.` : '',
  };
}
