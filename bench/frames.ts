import type { Locator, Page } from '@playwright/test';
import type { Gesture } from './gestures';
import { quantile, report } from './measure';

const FRAME_BUDGET_MS = 16;

/** Times are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  args?: { name?: string };
}

/** The gesture must act in every frame, so that no idle one flatters the figure. */
export async function reportFrames(work: string, target: Locator, gesture: Gesture): Promise<void> {
  const frames = frameTimes(await traced(target.page(), () => gesture(target)));
  const within = frames.filter((ms) => ms <= FRAME_BUDGET_MS).length / frames.length;
  report(
    work,
    `95% of ${frames.length} frames within ${quantile(frames, 0.95).toFixed(1)} ms, ${Math.floor(within * 100)}% within ${FRAME_BUDGET_MS} ms`,
  );
}

/** For work that draws only now and then. */
export async function reportLongestFrame(work: string, page: Page, act: () => Promise<void>): Promise<void> {
  const frames = frameTimes(await traced(page, act));
  report(work, `the longest of ${frames.length} frames took ${Math.max(...frames).toFixed(0)} ms`);
}

async function traced(page: Page, work: () => Promise<void>): Promise<TraceEvent[]> {
  const devtools = await page.context().newCDPSession(page);
  const events: TraceEvent[] = [];
  devtools.on('Tracing.dataCollected', ({ value }) => events.push(...(value as unknown as TraceEvent[])));
  await devtools.send('Tracing.start', {
    traceConfig: { includedCategories: ['disabled-by-default-devtools.timeline'] },
  });
  await work();
  const complete = new Promise((resolve) => devtools.once('Tracing.tracingComplete', resolve));
  await devtools.send('Tracing.end');
  await complete;
  return events;
}

/** A frame is all the tasks of the page's thread up to one that commits a picture: script, style, layout and paint. */
function frameTimes(events: TraceEvent[]): number[] {
  const thread = events.find(({ args }) => args?.name === 'CrRendererMain');
  const own = events
    .filter(({ pid, tid }) => pid === thread?.pid && tid === thread.tid)
    .sort((a, b) => a.ts - b.ts);
  const commits = own.filter(({ name }) => name === 'Commit');
  const tasks = own.filter(({ name }) => name === 'RunTask');
  const frames = commits.map(() => 0);
  let frame = 0;
  for (const { ts, dur = 0 } of tasks) {
    while ((commits[frame]?.ts ?? Infinity) < ts) frame++;
    if (frame < frames.length) frames[frame] = (frames[frame] ?? 0) + dur / 1000;
  }
  return frames;
}
