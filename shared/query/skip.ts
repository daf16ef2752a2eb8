import { lastLineOf } from '../parse/block';
import type { Level, WallClockMs } from '../parse/record';
import { DAY_MS } from '../parse/time';
import { touches } from './line-ranges';
import { longestLiteral, providerMatcher, wordsOfAddress } from './patterns';
import type { Plan } from './plan';
import type { Interval } from './query';
import { sketchTest, type Sketch } from './sketch';

/** What is known of a stored block without inflating it. */
export interface BlockOutline {
  firstLine: number;
  lineCount: number;
  minTime: WallClockMs | null;
  maxTime: WallClockMs | null;
  sources: string[];
  levelCounts: Record<Level, number>;
  sketch?: Sketch;
}

/** False only if no record of the block can match. */
export function blockSieve(plan: Plan): (block: BlockOutline) => boolean {
  switch (plan.kind) {
    case 'and': {
      const parts = plan.parts.map(blockSieve);
      return (block) => parts.every((mayMatch) => mayMatch(block));
    }
    case 'or': {
      const parts = plan.parts.map(blockSieve);
      return (block) => parts.some((mayMatch) => mayMatch(block));
    }
    case 'level':
      return (block) => plan.levels.some((level) => block.levelCounts[level] > 0);
    case 'provider': {
      const isWanted = providerMatcher(plan.pattern);
      return (block) => block.sources.some(isWanted);
    }
    case 'lines':
      return (block) => touches(plan.ranges, block.firstLine, lastLineOf(block));
    case 'clock':
      return timed((first, last) => first <= plan.interval.max && last >= plan.interval.min);
    case 'time-of-day':
      return timed((first, last) => {
        const untilItOpens = (Math.max(plan.interval.min, 0) - (first % DAY_MS) + DAY_MS) % DAY_MS;
        return isAtTimeOfDay(plan.interval, first) || first + untilItOpens <= last;
      });
    default:
      return holding(textsInEveryMatch(plan));
  }
}

/** What `textPattern` finds in each record that matches a term. */
export function textsInEveryMatch(term: Plan): string[] {
  switch (term.kind) {
    case 'text':
      return [term.text];
    case 'request':
    case 'rpc':
    case 'field':
      return [longestLiteral(term.pattern)];
    case 'field-number':
      return [term.key];
    case 'mention':
      return wordsOfAddress(term.pattern);
    default:
      return [];
  }
}

function timed(
  isWanted: (first: WallClockMs, last: WallClockMs) => boolean,
): (block: BlockOutline) => boolean {
  return ({ minTime, maxTime }) => minTime !== null && maxTime !== null && isWanted(minTime, maxTime);
}

function holding(texts: string[]): (block: BlockOutline) => boolean {
  const tests = texts.map(sketchTest);
  return ({ sketch }) => !sketch || tests.every((mayHold) => mayHold(sketch));
}

export function isAtTimeOfDay({ min, max }: Interval, time: WallClockMs): boolean {
  const sinceMidnight = time % DAY_MS;
  return min <= max
    ? sinceMidnight >= min && sinceMidnight <= max
    : sinceMidnight >= min || sinceMidnight <= max;
}
