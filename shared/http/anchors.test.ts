import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Anchors } from './anchors';

const joined = (maxLength: number) =>
  fc.string({ unit: fc.constantFrom('code', 'Code', 'co', '=', '":', '[', '.'), minLength: 1, maxLength });

test('says whether any of the texts is there', () => {
  fc.assert(
    fc.property(fc.array(joined(3), { maxLength: 5 }), joined(10), (anchors, text) => {
      expect(new Anchors(anchors).areIn(text)).toBe(anchors.some((anchor) => text.includes(anchor)));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
