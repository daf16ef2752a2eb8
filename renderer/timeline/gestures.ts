import { brushX, pointer, select, zoom, zoomIdentity, type D3BrushEvent, type D3ZoomEvent } from 'd3';
import type { Interval } from '../../shared/swimlane/interval';
import { rulerHeight, scaleOf, type Scene } from '../../shared/swimlane/scene';
import { shifted, zoomed } from '../../shared/swimlane/viewport';

export interface GestureTarget {
  scene(): Scene;
  moveTo(window: Interval): void;
  scrollBy(pixels: number): void;
  brush(interval: Interval | null, done: boolean): void;
}

/** A drag shorter than this many pixels is a click. */
const SLIP = 3;
const ANY_SIZE: [[number, number], [number, number]] = [
  [0, 0],
  [20_000, 20_000],
];

/** Dragging pans, and Ctrl with the wheel zooms. Dragging on the ruler, or with Shift, brushes. */
export function attachGestures(layer: SVGGElement, target: GestureTarget): void {
  const selection = select(layer);
  const brushes = (event: MouseEvent): boolean =>
    event.shiftKey || pointer(event, layer)[1] < rulerHeight(target.scene().chart);

  // The camera owns the window, so D3's transform serves only to measure each step of a gesture.
  let last = zoomIdentity;
  const zooming = zoom<SVGGElement, unknown>()
    .filter((event: MouseEvent) =>
      event.type === 'wheel' ? event.ctrlKey || event.metaKey : !event.button && !brushes(event),
    )
    .wheelDelta(({ deltaY }: WheelEvent) => -Math.sign(deltaY) * Math.min(0.5, Math.abs(deltaY) * 0.02))
    .clickDistance(SLIP)
    .on('zoom', ({ transform }: D3ZoomEvent<SVGGElement, unknown>) => {
      const scene = target.scene();
      const x = scaleOf(scene);
      const factor = transform.k / last.k;
      const shift = transform.x - factor * last.x;
      if (factor === 1) {
        target.moveTo(shifted(scene.window, x.invert(0) - x.invert(shift)));
        target.scrollBy(last.y - transform.y);
      } else {
        target.moveTo(zoomed(scene.window, factor, x.invert(shift / (1 - factor))));
      }
      last = transform;
    })
    .on('end', () => selection.property('__zoom', (last = zoomIdentity)));

  const brushing = brushX<unknown>()
    .extent(ANY_SIZE)
    .keyModifiers(false)
    .filter((event: MouseEvent) => !event.button && brushes(event))
    .on('brush end', ({ selection: pixels, sourceEvent, type }: D3BrushEvent<unknown>) => {
      if (!sourceEvent) return;
      const interval = brushedInterval(pixels, scaleOf(target.scene()));
      target.brush(interval, type === 'end');
      if (type === 'end' && pixels) queueMicrotask(() => brushing.clear(selection));
    });

  selection
    .call(brushing)
    .call(zooming)
    .on('dblclick.zoom', null)
    .on(
      'wheel.sideways',
      (event: WheelEvent) => {
        const sideways = event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY);
        if (!sideways) return;
        event.preventDefault();
        const scene = target.scene();
        const x = scaleOf(scene);
        target.moveTo(shifted(scene.window, x.invert(event.deltaX || event.deltaY) - x.invert(0)));
      },
      { passive: false },
    );
}

export function brushedInterval(
  pixels: D3BrushEvent<unknown>['selection'],
  x: { invert(pixel: number): number },
): Interval | null {
  const [left, right] = pixels ?? [];
  if (typeof left !== 'number' || typeof right !== 'number' || right - left < SLIP) return null;
  return { start: x.invert(left), end: x.invert(right) };
}
