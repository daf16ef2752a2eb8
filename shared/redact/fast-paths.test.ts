// What only saves time must change no result: blocks, parts of blocks, lines left to passages, and a second thread.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixtureText, logOf } from '../testing/fixtures';
import { helperTasks } from './helper-tasks';
import { HitFinder, merged } from './hits/hit-finder';
import type { HelperThread } from './job-queue';
import { isRedacted, DEFAULT_CHOICES, NO_RULES } from './model';
import { betweenDocuments, betweenStrings, inParts } from './parts';
import { createRedactor } from './redactor';
import { rewrite } from './rewrite';
import { scanLog } from './scan';
import { partOf } from './surroundings';
import { base64, CORE, plugin, random, sanitized, textOf } from './testing/texts';

const secret = random(24);
const piece = fc.oneof(
  fc.constantFrom(`${CORE}nothing\n`, `${CORE}é │\n`, `${CORE}${'long '.repeat(1000)}\n`, '  more\n'),
  fc
    .tuple(
      fc.constantFrom(secret, base64(`a ${secret}`), JSON.stringify(`"${secret}"`)),
      fc.nat(23),
      fc.constantFrom('', '\n', '\n│ ', '\x1b[0m'),
      fc.constantFrom(0, 3000),
    )
    .map(
      ([spelled, at, split, pad]) =>
        `${CORE}${'. '.repeat(pad)}${spelled.slice(0, at)}${split}${spelled.slice(at)} ${'. '.repeat(pad)}\n`,
    ),
  fc
    .nat(23)
    .map(
      (at) =>
        `${plugin()}${secret.slice(0, at).padStart(65_536, '. ')}\n${CORE}between\n${plugin()}${secret.slice(at)} end\n`,
    ),
);
const log = fc
  .array(piece, { maxLength: 8 })
  .map((pieces) => `${pieces.join('')}${CORE}password=${secret}\n`);

test('a log loses the same text in blocks and in parts as when it is searched whole', () =>
  fc.assert(
    fc.asyncProperty(log, fc.constantFrom(1, 300, 20_000), fc.nat(), async (text, blockChars, cut) => {
      const inventory = await scanLog(logOf(text, blockChars));
      const chosen = inventory.entries.filter((entry) => isRedacted(entry, DEFAULT_CHOICES));
      const whole = rewrite(text, merged(new HitFinder(chosen).find(text)));
      const redactor = createRedactor(inventory);
      expect(await textOf(redactor.sanitize(logOf(text, blockChars)))).toBe(whole);
      expect(whole.replace(/\x1b\[0m|\n.*between\n.*?: |\n(?:│ )?/g, '')).not.toContain(secret.slice(8, 16));

      const lines = text.split(/(?<=\n)/);
      const line = cut % lines.length;
      const start = lines.slice(0, line).join('').length;
      const block = { text, firstLine: 1, lineCount: lines.length, wrapWidth: null };
      const part = partOf({ before: '', block, after: '' }, start, start + lines[line]!.length, line + 1);
      expect(redactor.redactBlock(part).text).toBe(whole.split(/(?<=\n)/)[line]);
    }),
    { seed: 1, numRuns: 40 },
  ));

test.each(['[DEBUG]', '[TRACE]'])(
  'a secret is recognised wherever a %s line is cut around it',
  async (level) => {
    const prefix = plugin().replace('[DEBUG]', level);
    const member = `"password":"${secret}"`;
    for (const room of [1000, 30, 15, 5]) {
      const body = `{"filler":"${'. '.repeat(32_768).slice(13 + room)}",${member},"more":"${'. '.repeat(1000)}"}`;
      const clean = await sanitized(
        `${prefix}${body.slice(0, 65_536)}\n${CORE}between\n${prefix}${body.slice(65_536)}\n`,
      );
      for (const half of [secret.slice(0, 12), secret.slice(12)])
        expect(clean.includes(half), `room ${room}`).toBe(false);
    }
    const alone = await sanitized(`${prefix}${member} ${'.'.repeat(65_000)}\n`);
    expect(alone.includes(secret)).toBe(false);
  },
);

test('a huge record is read in parts, but not through a document', async () => {
  const rows = '  module.shed.acme_crate.pot - *terraform.NodeApplyableResourceInstance\n'.repeat(45_000);
  const list = `  | "${'item '.repeat(20)}",\n`.repeat(33_000);
  const document = `  | {"kind": "Secret", "items": [\n${list}  | ], "data": {"a": "${base64(secret)}"}}\n`;
  const text = `${CORE}graph:\n${rows}${document}${rows}${rows}  ${secret}\n`;
  const block = { text, firstLine: 1, lineCount: 0, wrapWidth: null };
  const parts = [...inParts({ before: '', block, after: '' }, betweenDocuments)].map(
    (part) => part.block.text,
  );
  expect([parts.length > 1, parts.join('') === text]).toEqual([true, true]);
  expect(
    (await sanitized(text)) ===
      text.replace(base64(secret), 'REDACTED-secret-1').replace(secret, 'REDACTED-secret-1'),
  ).toBe(true);
});

test.each([24, 300_000])(
  'a huge line loses the same text in parts as whole, also a value of %i characters that a part could end in',
  (length) => {
    const value = `${secret.slice(0, 12)},"${secret.slice(12).padEnd(length - 14, '-')}`;
    const entry = { value, kind: 'secret', alias: 'REDACTED-secret-1', everywhere: true, sites: [] };
    const encoded = `,"${base64(`a ${value}`)}",${JSON.stringify(value)},"`;
    const text = `${' '.repeat(2 ** 21 - 5)}${value}${' '.repeat(2 ** 21)}${encoded}${' '.repeat(2 ** 22)}\n`;
    const surrounded = {
      before: '',
      block: { text, firstLine: 1, lineCount: 1, wrapWidth: null },
      after: '',
    };
    expect([...inParts(surrounded, betweenStrings)][0].block.text.slice(-13)).toBe(value.slice(0, 13));
    const clean = createRedactor({ entries: [entry], rules: NO_RULES }).redactBlock(surrounded).text;
    expect(clean === rewrite(text, merged(new HitFinder([entry]).find(text)))).toBe(true);
    expect(clean.match(/REDACTED-secret-1/g)).toHaveLength(3);
  },
);

test('the aliases are the same in blocks of any size', async () => {
  const aliases = async (blockChars?: number) =>
    (await scanLog(logOf(fixtureText('aws-tf-0.12.31'), blockChars))).entries.map(
      ({ value, alias }) => `${alias} ${value}`,
    );
  expect((await aliases(20_000)).sort()).toEqual((await aliases()).sort());
});

test('a helper changes neither the values, their aliases nor the output', async () => {
  let [opened, helped] = [0, 0];
  const helper: HelperThread = {
    open({ name }, setup) {
      const id = ++opened;
      helperTasks.open(id, name, structuredClone(setup));
      return {
        async run(jobs) {
          await new Promise((resolve) => setTimeout(resolve, ++helped % 3));
          return structuredClone(helperTasks.run(id, structuredClone(jobs)));
        },
        close: () => helperTasks.close(id),
      };
    },
    nextTurn: () => new Promise(setImmediate),
  };
  const log = logOf(fixtureText('aws-tf-0.12.31').repeat(10), 100_000);
  const [alone, shared] = [await scanLog(log), await scanLog(log, { helper })];
  expect(shared).toEqual(alone);
  const redactors = [createRedactor(alone), createRedactor(shared, DEFAULT_CHOICES, { helper })];
  expect(await textOf(redactors[1].sanitize(log))).toBe(await textOf(redactors[0].sanitize(log)));
  expect(redactors[1].removed()).toEqual(redactors[0].removed());
  expect([opened, helped > 10]).toEqual([2, true]);
});
