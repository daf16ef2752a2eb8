import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { prettyPrint } from './pretty';

const laidOut = (body: string) =>
  prettyPrint(body)
    .tokens.map(({ text }) => text)
    .join('');

describe('JSON', () => {
  test('is laid out as JSON.stringify would', () => {
    fc.assert(
      fc.property(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 4 })), (value) => {
        expect(laidOut(JSON.stringify(value))).toBe(JSON.stringify(value, null, 2));
      }),
      { seed: 1 },
    );
  });

  test('keeps a number that JavaScript would round', () => {
    expect(laidOut('{"id":12345678901234567890}')).toBe('{\n  "id": 12345678901234567890\n}');
  });

  test('is laid out as far as a cut body goes', () => {
    expect(laidOut('{"a":[1,"tw')).toBe('{\n  "a": [\n    1,\n    "tw');
  });

  test('tells names from values', () => {
    const { tokens } = prettyPrint('{"a":"b","c":null}');
    expect(tokens.filter(({ kind }) => kind !== 'plain').map(({ kind }) => kind)).toEqual([
      'name',
      'string',
      'name',
      'literal',
    ]);
  });
});

test('XML gets a line for each element', () => {
  expect(
    laidOut('<?xml version="1.0"?><Error><Code>Denied</Code>\n<Id/><Text><![CDATA[<b>]]></Text></Error>'),
  ).toBe(
    '<?xml version="1.0"?>\n<Error>\n  <Code>Denied</Code>\n  <Id/>\n  <Text><![CDATA[<b>]]></Text>\n</Error>',
  );
});

test('a form is decoded, a field to a line', () => {
  expect(laidOut('Action=CreateRole&Path=%2Fci%2F&Note=a+b')).toBe(
    'Action = CreateRole\nPath = /ci/\nNote = a b',
  );
});

test.each(['Service Unavailable', 'aGVsbG8=', 'aGVsbA==', '[DEBUG] sent', '<nil>'])(
  '%s is left as it is',
  (body) => {
    expect(prettyPrint(body)).toEqual({ format: 'text', tokens: [{ kind: 'plain', text: body }] });
  },
);
