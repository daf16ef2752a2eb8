import { expect, test } from 'vitest';
import { explain, findingsOf, ONE_CRATE, PROVIDER, type Line } from '../testing/story';

const STACK = [
  'panic: runtime error: index out of range',
  '',
  'goroutine 7 [running]:',
  'panic({0x1, 0x2})',
  '\t/go/src/runtime/panic.go:770 +0x132',
  'example.test/acme/crates.(*Crate).Fill(0xc000, {0x0, 0x1})',
  '\t/build/acme/crates/crate.go:41 +0x6e',
];
const FRAMES = ['crates.(*Crate).Fill (crate.go:41)'];
const exit = (error: string): Line => [
  1.5,
  `[DEBUG] provider: plugin process exited: path=bin/terraform-provider-acme_v1.2.0 pid=7 error="${error}"`,
];
const lost = [{ address: 'acme_crate.pears', start: 0, end: 2, error: 'Plugin did not respond' }];

test('a provider’s panic at DEBUG is the one finding, though the terminal repeats it', () => {
  const logged = STACK.map((line): Line => [1, `[DEBUG] ${PROVIDER}: ${line}`]);
  const printed: Line = [
    3,
    ['', 'Stack trace from the terraform-provider-acme_v1.2.0 plugin:', '', ...STACK].join('\n'),
  ];
  const { diagnosis } = explain({ steps: lost, lines: [...logged, exit('exit status 2'), printed] });
  expect(diagnosis.outcome).toBe('crashed');
  expect(diagnosis.findings).toMatchObject([
    { title: 'The acme provider crashed', address: 'acme_crate.pears', details: FRAMES, count: 1 },
  ]);
  expect(diagnosis.findings[0].message).toContain('index out of range');
});

test('a panic in core is a crash, and what it left open is no hang', () => {
  const { diagnosis } = explain({
    steps: [{ address: 'acme_crate.pears', start: 0 }],
    lines: [[1, STACK.join('\n')]],
  });
  expect(diagnosis.findings).toMatchObject([{ title: 'Terraform crashed', details: FRAMES }]);
  expect(diagnosis.findings[0].message).toContain('acme_crate.pears');
});

test('reads the message that follows the crash banner', () => {
  const text = [
    '',
    '!!!!!!!!!! TERRAFORM CRASH !!!!!!!!!!',
    '',
    'Please report it.',
    '',
    'value is marked',
    ...STACK.slice(2),
  ];
  expect(findingsOf('crash', { lines: [[1, text.join('\n')]] })).toMatchObject([
    { message: 'value is marked', details: FRAMES },
  ]);
});

test('a plugin killed under a call died', () => {
  const [finding] = findingsOf('crash', { steps: lost, lines: [exit('signal: killed')] });
  expect(finding.title).toBe('The acme provider died');
  expect(finding.advice).toContain('memory');
});

test('a plugin killed at shutdown, or a tool’s "fatal error", is no crash', () => {
  const lines: Line[] = [exit('signal: killed'), [1, 'fatal error: the bucket is empty']];
  expect(findingsOf('crash', { steps: ONE_CRATE, lines })).toEqual([]);
});
