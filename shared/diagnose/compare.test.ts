import { expect, test } from 'vitest';
import { compare } from './compare';
import { profileOf } from './profile';
import { exchange, explain, type Story } from './testing/story';

const profile = (story: Story, calls = 0) =>
  profileOf(explain(story, () => ({ http: Array.from({ length: calls }, () => exchange({})) })));
const crate = (name: string, end: number, error?: string) => ({
  address: `acme_crate.${name}`,
  start: 0,
  end,
  error,
});

const before = profile(
  { steps: [crate('same', 2), crate('slower', 1), crate('faster', 4), crate('broken', 1), crate('old', 1)] },
  2,
);
const after = profile(
  {
    version: '1.10.0',
    steps: [
      crate('same', 2.1),
      crate('slower', 6),
      crate('faster', 1),
      crate('broken', 1, 'no wood'),
      crate('new', 1),
    ],
  },
  5,
);

test('aligns resources by address, the most important change first', () => {
  expect(
    compare(before, after).resources.map(({ name, change, deltaMs }) => [name, change, deltaMs]),
  ).toEqual([
    ['acme_crate.broken', 'outcome', 0],
    ['acme_crate.slower', 'slower', 5000],
    ['acme_crate.new', 'appeared', null],
    ['acme_crate.old', 'gone', null],
    ['acme_crate.faster', 'faster', -3000],
    ['acme_crate.same', 'same', 100],
  ]);
});

test('compares outcomes, versions and call counts', () => {
  const { verdict, versions, calls } = compare(before, after);
  expect(verdict).toContain('from succeeded to failed');
  expect(versions).toContainEqual({ name: 'Core', before: 'Terraform 1.9.8', after: 'Terraform 1.10.0' });
  expect(calls).toEqual([{ name: 'CreateCrate', before: 2, after: 5 }]);
});

test('warns when the runs are not like for like', () => {
  expect(compare(before, before).caveats).toEqual([]);
  expect(compare(before, profile({ args: ['plan'], steps: [crate('same', 2)] })).caveats[0]).toContain(
    'different commands',
  );
});
