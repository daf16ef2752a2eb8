import { expect, test } from 'vitest';
import { errorBox, exchange, explain, findingsOf, type Line } from '../testing/story';

const tryAt = (seconds: number): Line => [
  seconds,
  '[TRACE] statemgr.Filesystem: locking terraform.tfstate using fcntl flock',
];

test('a log that ends on tries to lock has failed', () => {
  const { diagnosis } = explain({ lines: [tryAt(1), tryAt(2)] });
  expect(diagnosis).toMatchObject({ outcome: 'failed', findings: [{ kind: 'state-lock' }] });
  expect(diagnosis.findings[0].message).toMatch(/terraform\.tfstate 2 times.*does not say who/);
});

test('takes the holder from the terminal’s error', () => {
  const box = errorBox(
    1,
    'Error acquiring the state lock',
    'Error message: taken',
    'Lock Info:',
    '  ID:        17',
    '  Who:       robin@barn',
  );
  const { findings } = explain({ lines: [box] }).diagnosis;
  expect(findings).toMatchObject([{ kind: 'state-lock', details: ['ID: 17', 'Who: robin@barn'] }]);
  expect(findings[0].message).toContain('held by robin@barn');
});

test('takes the holder from the backend’s response, not from the run’s own request', () => {
  const body = (who: string) => `http.response.body=${JSON.stringify(JSON.stringify({ Who: who }))}`;
  const [finding] = findingsOf('state-lock', {
    lines: [
      [
        1,
        '[INFO]  backend-s3: Attempting to lock remote state (S3 Native only)...: tf_backend.lock.who=me@here',
      ],
      [2, `[DEBUG] backend-s3: HTTP Response Received: http.status_code=200 ${body('robin@barn')}`],
    ],
  });
  expect(finding.message).toContain('held by robin@barn');
});

test('knows a backend’s refusal', () => {
  const http = [exchange({ status: 409, error: 'LeaseAlreadyPresent: There is already a lease present.' })];
  expect(findingsOf('state-lock', {}, () => ({ http }))).toHaveLength(1);
});

test('a lock that was got in the end is not reported', () => {
  const granted: Line = [
    3,
    '[TRACE] statemgr.Filesystem: writing lock metadata to .terraform.tfstate.lock.info',
  ];
  expect(findingsOf('state-lock', { lines: [tryAt(1), tryAt(2), granted] })).toEqual([]);
});

test('follows the http backend by its requests', () => {
  const request = (seconds: number, method: string): Line => [
    seconds,
    `[DEBUG] ${method} https://me:hush@state.test/barn?key=hush`,
  ];
  const [finding] = findingsOf('state-lock', { lines: [request(1, 'GET'), request(2, 'LOCK')] });
  expect(finding.message).toContain('the lock on state.test/barn,');
  expect(findingsOf('state-lock', { lines: [request(1, 'LOCK'), request(2, 'GET')] })).toEqual([]);
});
