import { expect, test } from 'vitest';
import {
  errorBox,
  exchange,
  explain,
  findingsOf,
  ONE_CRATE,
  spanOf,
  type Line,
  type Story,
} from '../testing/story';

const stuck: Story = {
  steps: [
    { address: 'acme_crate.pears', start: 0 },
    { address: 'acme_crate.plums', start: 0, queued: true },
    { address: 'acme_cart.red', after: ['acme_crate.pears'], start: Infinity },
  ],
  lines: [5, 10, 15].map((at) => [
    at,
    '[TRACE] dag/walk: vertex "acme_cart.red" is waiting for "acme_crate.pears"',
  ]),
};

test('names what was working, for how long, and what waits on it; not what was only queued', () => {
  const { diagnosis } = explain(stuck);
  expect(diagnosis.outcome).toBe('unfinished');
  expect(diagnosis.findings).toMatchObject([{ kind: 'hang', address: 'acme_crate.pears' }]);
  expect(diagnosis.findings[0].message).toMatch(/after 15.*Waiting on it: acme_cart\.red/);
});

test('gives its last call', () => {
  const [finding] = findingsOf('hang', stuck, (run) => ({
    http: [exchange({ status: null, span: spanOf(run, 'acme_crate.pears') })],
  }));
  expect(finding.message).toContain('CreateCrate, got no answer');
});

test('a line lost from a finished run is not a hang', () => {
  const { diagnosis } = explain({
    steps: ONE_CRATE,
    lines: [
      [1, '[TRACE] vertex "acme_crate.plums": starting visit (*terraform.NodeApplyableResourceInstance)'],
      [3, '[TRACE] statemgr.Filesystem: unlocking terraform.tfstate using fcntl flock'],
    ],
  });
  expect(diagnosis).toMatchObject({ outcome: 'succeeded', findings: [] });
});

test('what the terminal left open before it printed an error has failed, not hung', () => {
  const { diagnosis } = explain({ lines: [[1, '\nacme_crate.pears: Creating...'], errorBox(2, 'no wood')] });
  expect(diagnosis).toMatchObject({ outcome: 'failed', findings: [{ kind: 'root-cause' }] });
  expect(diagnosis.findings[0].message).toContain('acme_crate.pears');
});

test('a DEBUG log that ends with a provider running names its suspects, but blames none', () => {
  const lines: Line[] = [
    [1, '[DEBUG] Starting graph walk: walkApply'],
    [1, '[DEBUG] provider: starting plugin: path=bin/terraform-provider-acme_v1.2.0 args=[]'],
    [2, '[DEBUG] acme_crate.pears: applying the planned Create change'],
  ];
  expect(findingsOf('hang', { lines })).toMatchObject([
    { address: null, message: expect.stringContaining('acme_crate.pears') },
  ]);
  expect(findingsOf('hang', { lines: [...lines, [3, '[DEBUG] provider: plugin exited']] })).toEqual([]);
});
