import { expect, test } from 'vitest';
import { errorBox, explain, findingsOf, ONE_CRATE, type Line } from '../testing/story';

const rejected = (dump: string): Line => [1, `[ERROR] Graph validation failed. Graph:\n\n${dump}`];

test('finds the shortest loop in the rejected graph', () => {
  const { diagnosis } = explain({ lines: [rejected('a\n  b\nb\n  c\nc\n  a\n  d\nd\n  c\nroot\n  a')] });
  expect(diagnosis).toMatchObject({ outcome: 'failed', findings: [{ kind: 'cycle', loop: ['c', 'd'] }] });
});

test('gives the loop in the direction of its edges', () => {
  expect(findingsOf('cycle', { lines: [rejected('a\n  c\nb\n  a\nc\n  b')] })[0].loop).toEqual([
    'a',
    'c',
    'b',
  ]);
});

test('the terminal’s error is a cycle too, and not a second cause', () => {
  const { findings } = explain({ lines: [errorBox(1, 'Cycle: acme_crate.a, acme_crate.b')] }).diagnosis;
  expect(findings).toMatchObject([{ kind: 'cycle', message: 'Cycle: acme_crate.a, acme_crate.b' }]);
});

test('invents no loop where the dump has lost its indentation', () => {
  expect(findingsOf('cycle', { lines: [rejected('a\nb\nb\na')] })).toMatchObject([
    { loop: [], title: 'The dependency graph is invalid' },
  ]);
});

test('an ordinary graph dump is no cycle', () => {
  expect(findingsOf('cycle', { steps: ONE_CRATE })).toEqual([]);
});
