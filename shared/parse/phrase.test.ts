import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openingOf } from './openings';
import { anyOf, phrase, Phrase } from './phrase';
import { PhraseListener } from './phrase-listener';

const ENDED = phrase({ 'vertex "{name}": visit complete{note}': 'terraform 0.12+, opentofu' });
const APPLYING = phrase({ '{address}: applying the planned {action} change': 'terraform 0.12-1.5' }, 'debug');

const recordOf = (message: string, level: string | null) => ({ message, level, opening: openingOf(message) });

const files = readdirSync(new URL('./phrases', import.meta.url));
const topics = await Promise.all(files.map((file) => import(`./phrases/${file.replace(/\.ts$/, '')}.ts`)));
const phrases = topics.flatMap((topic) => Object.values(topic)).filter((value) => value instanceof Phrase);
const wordings = [...new Set(phrases.flatMap((one) => one.wordings))];

test('fills the holes, and reads one between quotes as a Go string', () => {
  const name = 'acme_crate.box["x\\": visit complete"]';
  expect(ENDED.match(`vertex ${JSON.stringify(name)}: visit complete, with errors`)).toEqual({
    name,
    note: ', with errors',
  });
  expect(ENDED.match('vertex "a.b": starting visit')).toBeNull();
});

test('steps over an instance key that looks like the text after the hole', () => {
  const address = 'acme_crate.box["a: applying the planned Delete change"]';
  expect(APPLYING.match(`${address}: applying the planned Create change`)).toEqual({
    address,
    action: 'Create',
  });
});

test('only the last hole takes several lines', () => {
  expect(APPLYING.opens('A dump:\na.b: applying the planned Create change')).toBe(false);
  expect(ENDED.match('vertex "a.b": visit complete\nmore')?.note).toBe('\nmore');
});

test('knows which releases write a phrase', () => {
  const written = (tool: string, version: string) =>
    [ENDED, APPLYING].map((p) => p.isWrittenBy(tool, version));
  expect(written('terraform', '0.11.14')).toEqual([false, false]);
  expect(written('terraform', '1.5.7')).toEqual([true, true]);
  expect(written('terraform', '1.10.0-rc1')).toEqual([true, false]);
  expect(written('opentofu', '1.6.0')).toEqual([true, false]);
});

test('a listener hears each wording, whatever it starts with, and one that starts with a hole at its level', () => {
  const heard: unknown[] = [];
  const listener = new PhraseListener()
    .on(anyOf(ENDED, phrase({ '│ Error: {name}': 'terraform' })), (_, { name }) => heard.push(name))
    .on(APPLYING, (_, { address }) => heard.push(address));
  const applying = 'vm.a: applying the planned Create change';
  listener.read(recordOf('vertex "a.b": visit complete', 'trace'));
  listener.read(recordOf('│ Error: No', null));
  listener.read(recordOf(applying, 'debug'));
  expect(listener.read(recordOf(applying, 'trace'))).toBe(false);
  expect(heard).toEqual(['a.b', 'No', 'vm.a']);
});

test('openings turn away no message that one of the wordings fits', () => {
  const filled = fc
    .tuple(fc.constantFrom(...wordings), fc.constantFrom('', 'a.b', 'a["é: "]', 'x\ny'))
    .map(([{ template }, value]) => template.replace(/\{\w*\}/g, value));
  const spliced = fc.tuple(filled, filled, fc.nat(40)).map(([a, b, at]) => a.slice(0, at) + b.slice(at));
  const some = fc.shuffledSubarray(phrases);
  fc.assert(
    fc.property(fc.array(fc.oneof(filled, spliced), { size: 'medium' }), some, (messages, listened) => {
      let heard: Phrase | undefined;
      const listener = new PhraseListener();
      for (const one of listened) listener.on(anyOf(one), () => (heard = one));
      for (const message of messages) {
        const record = recordOf(message, null);
        const fitting = listened.filter((one) => one.wordings.some((wording) => wording.fits(message)));
        heard = undefined;
        listener.read(record);
        expect(heard).toBe(fitting[0]);
        expect(listened.filter((one) => one.isIn(record))).toEqual(fitting);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('every wording stands once, with writers in the form that is read', () => {
  const templates = wordings.map(({ template }) => template.replace(/\{\w+\}/g, '{}'));
  expect(templates.length).toBeGreaterThan(50);
  expect(templates.filter((template, at) => templates.indexOf(template) !== at)).toEqual([]);
  const writers = wordings.flatMap((wording) => wording.writers.split(', '));
  expect(writers.filter((writer) => !/^[a-z][\w./-]*(?: \d+\.\d+(?:\+|-\d+\.\d+)?)?$/.test(writer))).toEqual(
    [],
  );
});
