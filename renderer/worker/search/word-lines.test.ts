import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordSearchIn } from './word-lines';

test('words are found on the lines where regular expressions find them', () => {
  // Each pair differs only in the bit that makes a letter lower case.
  const unit = fc.constantFrom(...'aAbB[{@`*\n\0 éÉ\u212a');
  const word = fc.string({ unit: fc.constantFrom(...'aAbk[{@`* '), minLength: 1, maxLength: 3 });
  const text = fc.string({ unit, maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(text, fc.array(word, { minLength: 1, maxLength: 3 }), (text, words) => {
      const patterns = words.map((word) => new RegExp(word.replace(/[[{*]/g, '\\$&'), 'i'));
      const lines = text.split('\n');
      const expected = [...lines.keys()].filter((at) => patterns.every((pattern) => pattern.test(lines[at])));
      const linesWith = wordSearchIn(Buffer.from(text));
      expect(linesWith(words)).toEqual(expected);
      expect(linesWith(words, 1)).toEqual(expected.slice(0, 1));
    }),
    { seed: 7, numRuns: 3000 },
  );
});

test.each([-17, -16, -1, 0, 1])('a word ends a text of two pages of memory and %i bytes', (more) => {
  const text = '\nkiln'.padStart(2 ** 17 + more, '.');
  expect(wordSearchIn(Buffer.from(text))(['Kiln'])).toEqual([1]);
});
