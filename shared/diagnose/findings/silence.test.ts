import { expect, test } from 'vitest';
import { findingsOf, type Line } from '../testing/story';

const steps = [{ address: 'acme_crate.pears', start: 0, end: 60 }];
const everyFiveSeconds = (text: string) => Array.from({ length: 11 }, (_, at): Line => [5 * at + 5, text]);

test('sees through the "is waiting for" lines, and names what was working', () => {
  const lines = everyFiveSeconds('[TRACE] dag/walk: vertex "root" is waiting for "acme_crate.pears"');
  expect(findingsOf('silence', { steps, lines })).toMatchObject([{ address: 'acme_crate.pears' }]);
});

test('tells a wait at a prompt apart', () => {
  const lines: Line[] = [
    [1, '[DEBUG] command: asking for input: "Do you want to perform these actions?"'],
    [90, '[INFO]  backend/local: apply calling Apply'],
  ];
  expect(findingsOf('silence', { lines })[0].title).toContain('prompt');
});

test('a long step that logs its progress is not silent', () => {
  expect(findingsOf('silence', { steps, lines: everyFiveSeconds('[DEBUG] checking the crate') })).toEqual([]);
});
