import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { cell, code, fenced, inline, paragraphs } from './markdown-text';
import { tagsOf, textOf } from './testing/markup';

const pieces = [
  ...'`*_~<>[]()!#&|\\-+=:@$. \n\ta1',
  '```',
  '---',
  '<b>',
  '&lt;',
  '1. ',
  'www.x.io',
  'http://x',
  '    ',
];
const hostile = fc
  .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 14 })
  .map((parts) => parts.join(''))
  .filter((text) => text.trim() !== '');
const words = (text) => text.trim().split(/\s+/);

test.each([
  ['inline', inline, ['p', 'code']],
  ['paragraphs', paragraphs, ['p', 'code', 'br']],
  ['code', (text) => `- ${code(text)}`, ['ul', 'li', 'code']],
  ['fenced', fenced, ['pre', 'code']],
])('%s renders as the text itself', (_, write, allowedTags) => {
  fc.assert(
    fc.property(hostile, (text) => {
      const html = marked.parse(write(text));
      expect(allowedTags).toEqual(expect.arrayContaining(tagsOf(html)));
      expect(words(textOf(html))).toEqual(words(text));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a cell stays one cell', () => {
  const html = marked.parse(`| a | b |\n| - | - |\n| ${cell('x \\| @y|z\nw')} | last |`);
  expect(textOf(html).trim().split('\n').at(-1)).toBe('last');
});

test('leaves addresses readable, and notifies nobody', () => {
  expect(inline('aws_instance.web_1 failed, see #12 or ask @ops')).toBe(
    'aws_instance.web_1 failed, see `#12` or ask `@ops`',
  );
});
