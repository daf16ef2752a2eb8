import { expect, test } from 'vitest';
import {
  errorBox,
  exchange,
  explain,
  findingsOf,
  ONE_CRATE,
  PROVIDER,
  spanOf,
  type Step,
} from '../testing/story';

const failing = (error: string): Step[] => [
  { address: 'acme_crate.pears', start: 0, end: 2, error },
  { address: 'acme_cart.red', after: ['acme_crate.pears'], start: 2, skipped: true },
];

test('names the resource that failed, its error, and what was skipped', () => {
  const { diagnosis } = explain({ steps: failing('creating crate: 403 Forbidden') });
  expect(diagnosis.outcome).toBe('failed');
  expect(diagnosis.findings).toMatchObject([{ kind: 'root-cause', address: 'acme_crate.pears' }]);
  expect(diagnosis.findings[0].message).toMatch(
    /being created: creating crate: 403 Forbidden\n.*skipped: acme_cart\.red/,
  );
  expect(diagnosis.findings[0].advice).toContain('permission');
});

test('leaves out the expanding vertex that repeats the error', () => {
  const echo = { address: 'acme_crate.pears (expand)', start: 0, end: 3, error: 'no wood' };
  const steps = [echo, { address: 'acme_crate.pears[0]', start: 1, end: 2, error: 'no wood' }];
  expect(findingsOf('root-cause', { steps })).toMatchObject([{ address: 'acme_crate.pears[0]', count: 1 }]);
});

test('folds the same error, and gives each other error its own skips, earliest first', () => {
  const steps = [
    { address: 'acme_shed.north', start: 0, end: 3, error: 'no roof' },
    { address: 'acme_crate.a', start: 0, end: 1, error: 'crate "a" (id 17) is full' },
    { address: 'acme_crate.b', start: 0, end: 2, error: 'crate "b" (id 94) is full' },
    { address: 'acme_door.east', after: ['acme_shed.north'], start: 3, skipped: true },
  ];
  const [crates, shed] = findingsOf('root-cause', { steps });
  expect(crates).toMatchObject({ address: 'acme_crate.a', count: 2 });
  expect(crates.message).not.toContain('acme_door.east');
  expect(shed.message).toContain('skipped: acme_door.east');
});

test('lists the rest in one finding when there are very many errors', () => {
  const steps = [...'abcdefghijklmnopqrst'].map((name, at) => ({
    address: `acme_crate.${name}`,
    start: 0,
    end: at + 1,
    error: `no ${name}`,
  }));
  const findings = findingsOf('root-cause', { steps });
  expect(findings).toHaveLength(13);
  expect(findings.at(-1)).toMatchObject({ count: 8, address: null });
});

test('says when the log has only a summary, and prefers the terminal’s fuller message', () => {
  const steps = failing('local-exec provisioner error');
  expect(findingsOf('root-cause', { steps })[0].message).toContain('only this summary');
  const box = errorBox(3, 'local-exec provisioner error', '  with acme_crate.pears,', '', 'exit status 3');
  const findings = findingsOf('root-cause', { steps, lines: [box] });
  expect(findings).toHaveLength(1);
  expect(findings[0].message).toContain('exit status 3');
  expect(findings[0].message).not.toContain('only this summary');
});

test('finds the exchange behind the error, even inside a 200', () => {
  const [finding] = findingsOf(
    'root-cause',
    { steps: failing('waiting: the plank was not found') },
    (run) => {
      const { line } = run.spans[spanOf(run, 'acme_crate.pears')];
      return {
        http: [
          exchange({ line, error: 'the plank was not found' }),
          exchange({ line, status: 404, error: 'another thing' }),
        ],
      };
    },
  );
  expect(finding.exchanges).toEqual([0]);
  expect(finding.message).toContain('inside an HTTP 200');
});

test('does not blame a 404 that only checked for an existing object', () => {
  const [finding] = findingsOf('root-cause', { steps: failing('name is too long') }, (run) => {
    const span = spanOf(run, 'acme_crate.pears');
    return { http: [exchange({ line: run.spans[span].line, span, status: 404 })] };
  });
  expect(finding.exchanges).toEqual([]);
});

test('reports an error that only the terminal shows', () => {
  const { diagnosis } = explain({
    steps: ONE_CRATE,
    lines: [errorBox(3, 'Failed to save state', 'disk full')],
  });
  expect(diagnosis.outcome).toBe('failed');
  expect(diagnosis.findings[0].advice).toContain('errored.tfstate');
});

test('knows that skips mean failure in the versions that log no error', () => {
  const steps = [
    ...ONE_CRATE,
    { address: 'acme_cart.red', after: ['acme_crate.pears'], start: 2, skipped: true },
  ];
  expect(findingsOf('root-cause', { version: '1.0.2', steps })).toMatchObject([
    { address: 'acme_crate.pears' },
  ]);
});

test('known noise raises nothing', () => {
  const { diagnosis } = explain({
    steps: ONE_CRATE,
    lines: [
      [1, '[ERROR] provider: error encountered while scanning stdout: error="read |0: file already closed"'],
      [
        1,
        '[WARN]  provider.stdio: received EOF, stopping recv loop: err="rpc error: code = Unavailable desc = transport is closing"',
      ],
      [1, `[ERROR] ${PROVIDER}: could not read an optional file`],
    ],
  });
  expect(diagnosis).toMatchObject({ outcome: 'succeeded', findings: [] });
});
