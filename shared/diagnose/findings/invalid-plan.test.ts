import { expect, test } from 'vitest';
import { explain, findingsOf, ONE_CRATE, type Line } from '../testing/story';

const tolerated = (what: string, address: string, attribute: string): Line => [
  1,
  `[WARN]  Provider "acme" produced an ${what} for ${address}, but we are tolerating it because it is using the legacy plugin SDK.
    The following problems may be the cause of any confusing errors from downstream operations:
      - .${attribute}: planned value cty.StringVal("hush") for a non-computed attribute`,
];

test('groups by resource and attribute, keeps no values, and raises no alarm', () => {
  const lines = [
    tolerated('invalid plan', 'acme_crate.pears[0]', 'size'),
    tolerated('invalid plan', 'acme_crate.pears[1]', 'size'),
    tolerated('unexpected new value', 'acme_crate.pears[0]', 'label'),
    tolerated('invalid plan', 'acme_shed.north', 'roof'),
  ];
  const { run, diagnosis } = explain({ steps: ONE_CRATE, lines });
  expect(diagnosis).toMatchObject({
    outcome: 'succeeded',
    findings: [{ severity: 'info', details: ['acme_crate.pears: size and label', 'acme_shed.north: roof'] }],
  });
  expect(JSON.stringify(run.signals)).not.toContain('hush');
});

test('a new value found by a refresh is not an invalid plan', () => {
  const lines: Line[] = [
    [
      1,
      '[WARN]  Provider "acme" produced an unexpected new value for acme_crate.pears during refresh.\n      - .size: was null',
    ],
  ];
  expect(findingsOf('invalid-plan', { lines })).toEqual([]);
});
