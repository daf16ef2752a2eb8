import type { Locator } from '@playwright/test';

export type Gesture = (target: Locator) => Promise<void>;

type Turn = Pick<WheelEventInit, 'ctrlKey' | 'deltaX' | 'deltaY'>;

const FRAMES = 300;

export function scroll(pixelsPerSecond: number): Gesture {
  return async (list) => {
    const { x = 0, y = 0 } = (await list.boundingBox()) ?? {};
    const devtools = await list.page().context().newCDPSession(list.page());
    await devtools.send('Input.synthesizeScrollGesture', {
      x: x + 300,
      y: y + 50,
      yDistance: (-pixelsPerSecond * FRAMES) / 60,
      speed: pixelsPerSecond,
      gestureSourceType: 'mouse',
    });
  };
}

/** Drags a scrollbar's thumb from the top to three quarters of the way down. */
export const drag: Gesture = async (track) => {
  await track.hover({ position: { x: 4, y: 4 } });
  await track.page().mouse.down();
  await track.evaluate(async (element, frames) => {
    const { top, height } = element.getBoundingClientRect();
    for (let frame = 0; frame < frames; frame++) {
      await new Promise(requestAnimationFrame);
      const clientY = top + (0.75 * height * frame) / frames;
      element.dispatchEvent(new PointerEvent('pointermove', { clientY, bubbles: true }));
    }
  }, FRAMES);
  await track.page().mouse.up();
};

/** In from the whole run and out again, three times. */
export const zoom: Gesture = (lanes) =>
  turnWheel(lanes, (frame) => ({ ctrlKey: true, deltaY: frame % 100 < 50 ? -8 : 8 }));

/** To and fro, with most of the run in view. */
export const pan: Gesture = (lanes) =>
  turnWheel(lanes, (frame) =>
    frame === 0 ? { ctrlKey: true, deltaY: -20 } : { deltaX: frame % 20 < 10 ? 10 : -10 },
  );

/** The events are made in the page, because Playwright takes several frames to send one. */
function turnWheel(target: Locator, turnAt: (frame: number) => Turn): Promise<void> {
  const turns = Array.from({ length: FRAMES }, (_, frame) => turnAt(frame));
  return target.evaluate(async (element, turns) => {
    const { x, y, width } = element.getBoundingClientRect();
    const at = { clientX: x + width / 2, clientY: y + 100, bubbles: true, cancelable: true };
    const surface = document.elementFromPoint(at.clientX, at.clientY);
    for (const turn of turns) {
      await new Promise(requestAnimationFrame);
      surface?.dispatchEvent(new WheelEvent('wheel', { ...at, ...turn }));
    }
  }, turns);
}
