import { expect, test } from 'vitest';
import { fixtureText } from '../testing/fixtures';
import { exported, noteOf } from './testing/exported';
import { failedApply, LINES } from './testing/failed-apply';
import { misnested } from './testing/nesting';

async function lanesOf(log, manifest) {
  const { traceEvents } = JSON.parse(await exported('perfetto', log, manifest));
  return traceEvents
    .filter(({ name }) => name === 'thread_name')
    .map(({ tid, args }) => ({
      track: args.name,
      slices: traceEvents
        .filter((event) => event.ph === 'X' && event.tid === tid)
        .map(({ name, ts, dur }) => ({ name, start: ts, end: ts + dur })),
    }));
}

test('nests a resource, its provider call and its HTTP exchange, in microseconds', async () => {
  const notes = [noteOf({ text: 'Here', anchor: { kind: 'span', address: '', lines: LINES.span } })];
  const lanes = await lanesOf(failedApply(), { notes });
  expect(lanes.find(({ track }) => track === 'Resources').slices).toEqual(
    expect.arrayContaining([
      { name: 'aws_instance.web["blue"] (failed)', start: 3e6, end: 7e6 },
      { name: 'ApplyResourceChange', start: 4e6, end: 7e6 },
      { name: 'EC2/RunInstances', start: 5e6, end: 6e6 },
    ]),
  );
  expect(lanes.find(({ track }) => track === 'Notes').slices).toEqual([
    { name: 'Here', start: 3e6, end: 7e6 },
  ]);
});

test.each(['aws-tf-1.9.8', 'fail-tf-0.11.14', 'sigkill-tf-1.9.8'])('no slices cross in %s', async (name) => {
  const lanes = await lanesOf(fixtureText(name));
  expect(lanes.filter(({ track }) => track === 'Resources').length).toBeGreaterThan(1);
  expect(lanes.flatMap(({ slices }) => misnested(slices))).toEqual([]);
});

test('unfinished work runs to the end of the log', async () => {
  const lanes = await lanesOf(failedApply().split('\n').slice(0, 12).join('\n'));
  expect(lanes.flatMap(({ slices }) => slices)).toContainEqual({
    name: 'aws_instance.web["blue"] (unfinished)',
    start: 3e6,
    end: 5e6,
  });
});
