import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressFilter, fieldFilter, narrowed, textFilter } from './filters';
import { parseQuery } from './parse';
import { QueryError } from './query';

const text = (value) => ({ kind: 'text', text: value });

test('NOT binds tighter than AND, and AND tighter than OR', () => {
  expect(parseQuery('a -b OR c AND NOT (d OR e)')).toEqual({
    kind: 'or',
    parts: [
      { kind: 'and', parts: [text('a'), { kind: 'not', part: text('b') }] },
      {
        kind: 'and',
        parts: [text('c'), { kind: 'not', part: { kind: 'or', parts: [text('d'), text('e')] } }],
      },
    ],
  });
});

test.each([
  'arn:aws:iam::1',
  'https://example.com/a',
  '/v1/secret/data',
  'Error:',
  'or',
  'a["x (y)"]',
  '--',
  '-',
])('%s is a word', (word) => expect(parseQuery(word)).toEqual(text(word)));

test.each([
  ['level:>=warn', { levels: ['warn', 'error'] }],
  ['LEVEL:<Info', { levels: ['trace', 'debug'] }],
  ['level:debug..warning', { levels: ['debug', 'info', 'warn'] }],
  ['status:5xx', { interval: { min: 500, max: 599 } }],
  ['status:>4xx', { interval: { min: 500, max: Infinity } }],
  ['line:1,000..', { ranges: [{ first: 1000, last: Infinity }] }],
  ['time:+1.5s..1m30s', { kind: 'elapsed', interval: { min: 1500, max: 90_000 } }],
  ['time:5s', { kind: 'elapsed', interval: { min: 5000, max: 5999 } }],
  ['time:00:01', { kind: 'time-of-day', interval: { min: 60_000, max: 119_999 } }],
  ['time:<=00:00:01.5', { kind: 'time-of-day', interval: { min: -Infinity, max: 1599 } }],
  ['time:1970-01-02T00:00:01-0500', { kind: 'clock', interval: { min: 86_401_000, max: 86_401_999 } }],
  ['/a[/ ]b\\/c/i', { kind: 'regex', source: 'a[/ ]b\\/c', flags: 'im' }],
])('%s', (filter, term) => expect(parseQuery(filter)).toMatchObject(term));

test.each([
  ['a level:loud', 'loud', /trace, debug/],
  ['status:>=40', '>=40', /HTTP status/],
  ['time:9s..2s', '9s..2s', /earlier end first/],
  ['time:25:00', '25:00', /takes a time/],
  ['provider: x', 'provider:', /in quotes/],
  ['x lvl:warn', 'lvl:', /Did you mean level:/],
  ['a "b c', '"b c', /never closed/],
  ['a (b OR c', '(', /never closed/],
  ['a) b', ')', /no opening/],
  ['a OR', 'OR', /after it/],
  ['AND a', 'AND', /before it/],
  ['x /a(/ y', '/a(/', /unterminated group/],
  ['x /abc', '/abc', /no closing/],
  ['a'.repeat(2001), 'a', /limit of 2000/],
])('points at mistake %#', (filter, culprit, message) => {
  expect.assertions(2);
  try {
    parseQuery(filter);
  } catch (error) {
    expect(error.message).toMatch(message);
    expect(filter.slice(error.at.start, error.at.end)).toBe(culprit);
  }
});

test('any text either parses or has a mistake inside it', () => {
  const piece = fc.constantFrom(
    ...'()"/\\[]-! *:.>=a1',
    ' OR ',
    ' NOT ',
    'level:',
    'time:',
    'addr:',
    'field:',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece }), (filter) => {
      try {
        return parseQuery(filter).kind !== undefined;
      } catch (error) {
        return error instanceof QueryError && error.at.start < error.at.end && error.at.end <= filter.length;
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a filter built from any value reads back as that value', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a "\\[]()-/:=é\n'), minLength: 1 }), (value) => {
      expect(parseQuery(textFilter(value))).toEqual(text(value));
      expect(parseQuery(addressFilter(value))).toEqual({ kind: 'address', pattern: value });
      expect(parseQuery(fieldFilter('k', value))).toEqual({ kind: 'field', key: 'k', pattern: value });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('narrowing applies to the whole filter, once', () => {
  expect(narrowed('', 'x')).toBe('x');
  expect(narrowed('a OR b', 'x')).toBe('(a OR b) x');
  expect(narrowed('a x', 'x')).toBe('a x');
});
