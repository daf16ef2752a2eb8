import { expect, test } from 'vitest';
import { explain, findingsOf, ONE_CRATE, type Line } from '../testing/story';

const STOP: Line = [2, '[WARN]  terraform: Stop called, initiating interrupt sequence'];
const halted = { address: 'acme_crate.pears', start: 0, end: 3, error: 'execution halted' };

test('errors after an interrupt are its effects', () => {
  const { diagnosis } = explain({ steps: [halted], lines: [STOP] });
  expect(diagnosis).toMatchObject({ outcome: 'interrupted', findings: [{ kind: 'interrupt' }] });
  expect(diagnosis.findings[0].message).toContain('cut short acme_crate.pears');
});

test('an error before it is still a cause, and comes first', () => {
  const steps = [halted, { address: 'acme_shed.north', start: 0, end: 1, error: 'no roof' }];
  expect(explain({ steps, lines: [STOP] }).diagnosis.findings.map(({ kind }) => kind)).toEqual([
    'root-cause',
    'interrupt',
  ]);
});

test('a run that nobody stopped has none', () => {
  expect(findingsOf('interrupt', { steps: ONE_CRATE })).toEqual([]);
});
