import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromBase64 } from './binary';

test('base64 of any text is decoded, though most values are turned away by their first bytes', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a~ \t\n\ré€𝄞ÿ\u0800'), minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(text, (text) => {
      const encoded = Buffer.from(text).toString('base64');
      expect(fromBase64(encoded)).toBe(text);
      expect(fromBase64(encoded.replaceAll('+', '-').replaceAll('/', '_'))).toBe(text);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(fromBase64('AmazonS3ReadOnlyAccess00')).toBeNull();
});
