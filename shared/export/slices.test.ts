import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packLanes } from './slices';
import { misnested } from './testing/nesting';

const slice = (name, start, end, children = []) => ({ name, track: name[0], start, end, args: {}, children });
const layout = (roots) => packLanes(roots).map(({ slices }) => slices.map(({ name }) => name).join(' '));

test('reuses a lane once it is free', () => {
  expect(layout([slice('a1', 0, 5), slice('a2', 1, 9), slice('a3', 5, 7)])).toEqual(['a1 a3', 'a2']);
});

test('nests the children that fit, and moves the others to their own track', () => {
  const children = [slice('b1', 1, 4, [slice('c1', 2, 3)]), slice('b2', 3, 6), slice('b3', 8, 12)];
  expect(layout([slice('a1', 0, 10, children)])).toEqual(['a1 b1 c1', 'b2 b3']);
});

test('every slice is placed once, and no two in a lane cross', () => {
  const tree = (track, child) =>
    fc
      .tuple(fc.nat(20), fc.nat(20), child ? fc.array(child, { maxLength: 4 }) : fc.constant([]))
      .map(([start, length, children]) => slice(track, start, start + length, children));
  const count = (slices) => slices.reduce((sum, { children }) => sum + 1 + count(children), 0);
  fc.assert(
    fc.property(fc.array(tree('a', tree('b', tree('c')))), (roots) => {
      const lanes = packLanes(roots);
      expect(lanes.flatMap(({ slices }) => slices)).toHaveLength(count(roots));
      expect(lanes.flatMap(({ slices }) => misnested(slices))).toEqual([]);
    }),
    { seed: 1 },
  );
});
