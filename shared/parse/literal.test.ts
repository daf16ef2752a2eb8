import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Literal } from './literal';

const textOf = (maxLength: number) => fc.string({ unit: fc.constantFrom(...'e"Qé'), maxLength });

test('finds what indexOf finds', () => {
  fc.assert(
    fc.property(textOf(10), textOf(10), textOf(10), fc.nat(10), (sought, before, after, from) => {
      fc.pre(sought !== '');
      for (const text of [before + after, before + sought + after, before + sought.slice(1) + after])
        expect(new Literal(sought).indexIn(text, from)).toBe(text.indexOf(sought, from));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
