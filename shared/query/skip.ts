import { lastLineOf } from '../parse/block';
import type { Level, WallClockMs } from '../parse/record';
import { DAY_MS } from '../parse/time';
import { touches } from './line-ranges';
import { providerMatcher } from './patterns';
import type { Plan } from './plan';
import type { Interval } from './query';

/** What is known of a stored block without inflating it. */
export interface BlockOutline {
  firstLine: number;
  lineCount: number;
  minTime: WallClockMs | null;
  maxTime: WallClockMs | null;
  sources: string[];
  levelCounts: Record<Level, number>;
}

/** False only if no record of the block can match. */
export function mayMatch(plan: Plan, block: BlockOutline): boolean {
  const { minTime, maxTime } = block;
  switch (plan.kind) {
    case 'and':
      return plan.parts.every((part) => mayMatch(part, block));
    case 'or':
      return plan.parts.some((part) => mayMatch(part, block));
    case 'level':
      return plan.levels.some((level) => block.levelCounts[level] > 0);
    case 'provider':
      return block.sources.some(providerMatcher(plan.pattern));
    case 'lines':
      return touches(plan.ranges, block.firstLine, lastLineOf(block));
    case 'clock':
      return (
        minTime !== null && maxTime !== null && minTime <= plan.interval.max && maxTime >= plan.interval.min
      );
    case 'time-of-day': {
      if (minTime === null || maxTime === null) return false;
      const untilItOpens = (Math.max(plan.interval.min, 0) - (minTime % DAY_MS) + DAY_MS) % DAY_MS;
      return isAtTimeOfDay(plan.interval, minTime) || minTime + untilItOpens <= maxTime;
    }
    default:
      return true;
  }
}

export function isAtTimeOfDay({ min, max }: Interval, time: WallClockMs): boolean {
  const sinceMidnight = time % DAY_MS;
  return min <= max
    ? sinceMidnight >= min && sinceMidnight <= max
    : sinceMidnight >= min || sinceMidnight <= max;
}
