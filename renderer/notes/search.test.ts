import { expect, test } from 'vitest';
import { matchesSearch, parseTags } from './search';

const note = { text: 'The Quota ran out', severity: 'error', tags: ['Cause'] };

test.each([
  ['', true],
  ['quota OUT', true],
  ['error aws_instance', true],
  ['#cause', true],
  ['#quota', false],
  ['quota timeout', false],
])('searching for %j gives %s', (search, expected) => {
  expect(matchesSearch(note, ['aws_instance.web'], search)).toBe(expected);
});

test('tags are cut at commas and spaces, and kept once', () => {
  expect(parseTags(' #cause, iam  iam,,c# ')).toEqual(['cause', 'iam', 'c#']);
  expect(parseTags(', ')).toEqual([]);
});
