import { scaleLinear, type ScaleLinear } from 'd3';
import type { Bar } from './bars';
import type { Chart } from './chart';
import type { Interval } from './interval';
import type { Links } from './links';
import type { NoteMark } from './note-marks';
import { leftEdge } from './pack';
import type { Box } from './painter';
import type { Palette } from './palette';
import { ROW_HEIGHT, type RowIndex, type Sheet } from './sheet';

/** One picture of the swimlane: what is laid out, the part of it in sight, and what stands out. */
export interface Scene {
  chart: Chart;
  sheet: Sheet;
  palette: Palette;
  window: Interval;
  width: number;
  height: number;
  scrollTop: number;
  waits: boolean;
  criticalPath: boolean;
  notes: readonly NoteMark[];
  selected?: Bar | null;
  links?: Links | null;
  /** The brushed range, or the moment of the selected line. */
  highlights?: readonly Interval[];
}

/** Keeps the first and last bar off the edges. */
export const MARGIN = 10;
export const TICKS_HEIGHT = 22;
export const WALKS_HEIGHT = 20;
export const SLOTS_HEIGHT = 34;
export const BAR_HEIGHT = 15;
/** However short a bar is, it is drawn this wide. */
export const LEAST_BAR_WIDTH = 3;

export type Scale = ScaleLinear<number, number>;

export function scaleOf({ window, width }: Pick<Scene, 'window' | 'width'>): Scale {
  return scaleLinear([window.start, window.end], [MARGIN, width - MARGIN]);
}

/** The ticks, the walks and the slots stay in place while the rows scroll beneath them. */
export function rulerHeight({ walks, slots }: Chart): number {
  return TICKS_HEIGHT + (walks.length > 0 ? WALKS_HEIGHT : 0) + (slots ? SLOTS_HEIGHT : 0);
}

export function rowTop(scene: Scene, row: RowIndex): number {
  return rulerHeight(scene.chart) + row * ROW_HEIGHT - scene.scrollTop;
}

export function rowAt(scene: Scene, y: number): RowIndex {
  return Math.floor((y - rowTop(scene, 0)) / ROW_HEIGHT);
}

/** Cut off just outside the picture: far zoomed in, a bar is wider than a canvas can draw. */
export function boxOf(scene: Pick<Scene, 'width'>, left: number, right: number, top: number): Box {
  const x = Math.max(left, -MARGIN);
  const width = Math.min(Math.max(right, left + LEAST_BAR_WIDTH), scene.width + MARGIN) - x;
  return { x, y: top + 2, width, height: BAR_HEIGHT };
}

/** Where a bar's work is drawn, if its row is shown. The width is negative when it lies outside the window. */
export function workBox(scene: Scene, bar: Bar): Box | null {
  const row = scene.sheet.rowOf(bar);
  if (row === undefined) return null;
  const x = scaleOf(scene);
  return boxOf(scene, x(bar.workStart), x(bar.end), rowTop(scene, row));
}

export function shownExtent(scene: Pick<Scene, 'waits'>, bar: Bar): Interval {
  return { start: leftEdge(bar, scene.waits), end: bar.end };
}
