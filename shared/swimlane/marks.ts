import { isTroubled, type Bar } from './bars';
import { firstReaching, type Interval } from './interval';
import { leftEdge, type Lane } from './pack';
import { LEAST_BAR_WIDTH } from './scene';

/** A bar in pixels, or several that are too small to tell apart. */
export interface Mark {
  /** Of several, the first one in trouble, or else the first. */
  bar: Bar;
  count: number;
  left: number;
  workLeft: number;
  right: number;
}

/** A crowd is cut into pieces this wide, so that its colours and failures stay in their place. */
const WIDEST_CROWD = 24;

/** A lane at a window and a resolution: never more marks than the pixels can show. */
export function marksOf(lane: Lane, window: Interval, pixels: number, waits: boolean): Mark[] {
  const perUnit = pixels / (window.end - window.start);
  const marks: Mark[] = [];
  let crowd: Mark | null = null;
  for (let index = firstReaching(lane, window.start); index < lane.length; index++) {
    const bar = lane[index];
    if (!bar) break;
    const left = (leftEdge(bar, waits) - window.start) * perUnit;
    if (left > pixels) break;
    const right = (bar.end - window.start) * perUnit;
    const tiny = right - left < 2 * LEAST_BAR_WIDTH;
    const touches = crowd && left < Math.max(crowd.right, crowd.left + LEAST_BAR_WIDTH) + 1;
    if (tiny && crowd && touches && right - crowd.left < WIDEST_CROWD) {
      if (isTroubled(bar) && !isTroubled(crowd.bar)) crowd.bar = bar;
      crowd.count++;
      crowd.workLeft = crowd.left;
      crowd.right = right;
    } else {
      const mark = { bar, count: 1, left, workLeft: (bar.workStart - window.start) * perUnit, right };
      marks.push(mark);
      crowd = tiny ? mark : null;
    }
  }
  return marks;
}
