import type { Bar } from './bars';
import { firstReaching, type Interval, type Position } from './interval';
import { leftEdge, type Lane } from './pack';
import { LEAST_BAR_WIDTH } from './scene';

/** A bar in pixels, or a crowd of them that are too small to tell apart. */
export interface Mark {
  /** Of a crowd, the first. */
  bar: Bar;
  count: number;
  left: number;
  workLeft: number;
  right: number;
}

/** A crowd is cut into pieces this wide, so that its colours stay in their place. */
const WIDEST_CROWD = 24;
const TINY = 2 * LEAST_BAR_WIDTH;

/** A lane at a window and a resolution. It searches past crowds, so the cost follows the pixels and not the bars. */
export function marksOf(lane: Lane, window: Interval, pixels: number, waits: boolean): Mark[] {
  const perUnit = pixels / (window.end - window.start);
  const pixelOf = (position: Position): number => (position - window.start) * perUnit;
  const marks: Mark[] = [];
  let crowd: Mark | null = null;
  let index = firstReaching(lane, window.start);
  for (let bar = lane[index]; bar && leftEdge(bar, waits) <= window.end; bar = lane[index]) {
    const edge = leftEdge(bar, waits);
    const count = Math.max(
      1,
      firstReaching(lane, Math.min(edge + TINY / perUnit, window.end), index) - index,
    );
    index += count;
    const left = pixelOf(edge);
    const right = pixelOf(lane[index - 1]?.end ?? edge);
    const tiny = right - left <= TINY;
    const touches = crowd && left < Math.max(crowd.right, crowd.left + LEAST_BAR_WIDTH) + 1;
    if (tiny && crowd && touches && right - crowd.left < WIDEST_CROWD) {
      crowd.count += count;
      crowd.workLeft = crowd.left;
      crowd.right = right;
    } else {
      const mark = { bar, count, left, workLeft: count > 1 ? left : pixelOf(bar.workStart), right };
      marks.push(mark);
      crowd = tiny ? mark : null;
    }
  }
  return marks;
}
