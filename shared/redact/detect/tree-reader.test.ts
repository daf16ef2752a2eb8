import fc from 'fast-check';
import { expect, test } from 'vitest';
import { child, childrenOf, keysOf } from './document-tree';
import { TreeReader } from './tree-reader';

const text = fc.string({ unit: fc.constantFrom(...'ab1 :,={}[]"\'\\\né') });
const { value: document } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, text, fc.boolean(), fc.constant(null), tie('list'), tie('object')),
  list: fc.array(tie('value'), { minLength: 1, maxLength: 4 }),
  object: fc.dictionary(
    text.map((key) => `k${key}`),
    fc.oneof(tie('value'), fc.integer()),
    { minKeys: 1, maxKeys: 4 },
  ),
}));

function expectSame(node, value) {
  if (value === null || typeof value !== 'object') {
    expect([node.value, node.quoted]).toEqual([String(value), typeof value === 'string']);
    return;
  }
  const children = childrenOf(node);
  expect(children).toHaveLength(Object.keys(value).length);
  Object.values(value).forEach((inner, at) => expectSame(children[at], inner));
  if (Array.isArray(value)) return;
  expect(keysOf(node)).toEqual(Object.keys(value));
  expect(Object.keys(value).map((key) => child(node, key).index)).toEqual(children.map(({ index }) => index));
}

test('the tree of a JSON document holds what JSON.parse reads', () => {
  fc.assert(
    fc.property(document, fc.constantFrom(0, 2), (value, indent) => {
      const json = JSON.stringify({ value }, null, indent);
      const reader = new TreeReader(`${json} and more`, 0);
      expectSame(reader.read(), JSON.parse(json));
      expect([reader.at, reader.wasCut]).toEqual([json.length, false]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
