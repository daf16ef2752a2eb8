import fc from 'fast-check';
import { expect, it } from 'vitest';
import { APPLY_WALK, modernLog, oldLog, slot, visitEnd, visitStart } from '../../testing/log-text';
import { fixtureRun, runOf } from '../../testing/runs';

const spansOf = (...rows: string[]) => runOf(modernLog(APPLY_WALK, ...rows)).spans;

it('tells the wait for a slot from work, even when time steps back', () => {
  expect(spansOf(visitStart(10, 'a.b'), slot(400, 'a.b'), visitEnd(399, 'a.b'))).toMatchObject([
    { role: 'instance', action: 'create', status: 'ok', startMs: 10, workStartMs: 400, endMs: 400 },
  ]);
});

it('keeps any instance key', () => {
  const awkward = fc.constantFrom(
    '": visit complete',
    ' (expand)',
    ' (close)"]',
    '\\',
    '東京',
    ' [ERROR] ',
    'a',
    ' - *terraform.T',
  );
  fc.assert(
    fc.property(fc.array(awkward, { minLength: 1, maxLength: 4 }), (parts) => {
      const address = `module.m[0].a.b[${JSON.stringify(parts.join(''))}]`;
      expect(spansOf(visitStart(1, address), slot(2, address), visitEnd(3, address))).toMatchObject([
        { address, role: 'instance', workStartMs: 2, endMs: 3 },
      ]);
    }),
    { seed: 5 },
  );
});

it('nests instances in the vertex that expands them', () => {
  const parent = 'a.b (expand)';
  const spans = spansOf(
    visitStart(1, parent, 'nodeExpandPlannableResource'),
    `1 TRACE vertex "${parent}": expanding dynamic subgraph`,
    visitStart(2, 'a.b[0]'),
    visitEnd(3, 'a.b[0]'),
    visitEnd(4, parent),
  );
  expect(spans).toMatchObject([{ address: 'a.b', role: 'expand', parent: null }, { parent: 0 }]);
});

it('gives a replacement one span that deletes and one that creates', () => {
  const spans = spansOf(
    visitStart(1, 'a.b (destroy)', 'NodeDestroyResourceInstance'),
    slot(2, 'a.b', 'DeleteThenCreate'),
    visitEnd(3, 'a.b (destroy)'),
    visitStart(4, 'a.b'),
    slot(5, 'a.b', 'DeleteThenCreate'),
  );
  expect(spans.map(({ address, action }) => `${action} ${address}`)).toEqual(['delete a.b', 'create a.b']);
});

it('takes edges from the last dump, and names who waits for an unfinished visit', () => {
  const dump = [
    '0 TRACE Completed graph transform:',
    'a.first - *terraform.T',
    'a.second - *terraform.T',
    '  a.first - *terraform.T',
    'local.x - *terraform.T',
    '  a.second - *terraform.T',
    'a.third - *terraform.T',
    '  local.x - *terraform.T',
  ];
  const run = runOf(
    modernLog(
      ...dump,
      APPLY_WALK,
      visitStart(1, 'a.first'),
      visitEnd(2, 'a.first'),
      visitStart(3, 'a.second'),
    ),
  );
  expect(run.walks).toMatchObject([{ operation: 'apply', edges: 'complete' }]);
  expect(run.spans[1]).toMatchObject({ status: 'unfinished', dependencies: [0], waiters: ['a.third'] });
});

it('calls a missing end in a finished run damage', () => {
  const run = runOf(
    modernLog(
      '0 INFO Terraform version: 1.9.8',
      APPLY_WALK,
      visitStart(1, 'a.lost'),
      visitStart(1, 'a.b'),
      visitEnd(2, 'a.b'),
      '3 TRACE statemgr.Filesystem: unlocking terraform.tfstate',
    ),
  );
  expect([run.spans[0]!.status, run.caveats[0]!.kind]).toEqual(['unknown', 'damaged']);
});

it('gives an error that names no vertex to the one blamed before it, or else to the next that ends', () => {
  const error = '1000 ERROR eval: *terraform.EvalApplyPost, err: 1 error occurred:\n\t* too hot';
  const exit = (name: string) => [`1000 TRACE [walkApply] Exiting eval tree: ${name}`, visitEnd(1000, name)];
  const read = (...blame: string[]) =>
    runOf(
      oldLog(
        APPLY_WALK,
        visitStart(0, 'a.one'),
        visitStart(0, 'a.two'),
        ...blame,
        error,
        ...exit('a.one'),
        ...exit('a.two'),
      ),
    ).spans.map((span) => span.error);
  expect(read()).toEqual(['too hot', null]);
  expect(read('1000 WARN Errors while provisioning a.two with "local-exec", so aborting')).toEqual([
    null,
    'too hot',
  ]);
});

it('reads a real failure, with graph building, plugin processes and state writes', () => {
  const { spans } = fixtureRun('fail-tf-1.15.5');
  const instances = (status: string) =>
    spans.filter((span) => span.role === 'instance' && span.status === status);
  expect(instances('failed')).toMatchObject([
    { address: 'null_resource.database', error: 'local-exec provisioner error' },
  ]);
  expect(instances('skipped')).toHaveLength(4);
  expect(spans).toContainEqual(
    expect.objectContaining({ role: 'graph', address: 'ReferenceTransformer', status: 'ok' }),
  );
  expect(spans).toContainEqual(expect.objectContaining({ role: 'process', provider: 'null', status: 'ok' }));
  expect(spans).toContainEqual(
    expect.objectContaining({ role: 'state', address: 'terraform.tfstate', inferred: true }),
  );
});
