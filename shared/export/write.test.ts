import { describe, expect, test } from 'vitest';
import { FORMAT_NAMES } from './format';
import { exported, noteOf } from './testing/exported';
import { failedApply, HOSTILE, LINES } from './testing/failed-apply';

const password = ['kT9v', 'Qw7z', 'Lm4x', 'Rb2n'].join('');
const token = ['Zx8c', 'Vb6n', 'Hj3k', 'Pq5w', 'Ty1u'].join('');

const annotatedWith = (text) => ({
  name: `${text}.log`,
  notes: [
    noteOf({ text, anchor: { kind: 'lines', lines: LINES.args } }),
    noteOf({ text, tags: [text], anchor: { kind: 'span', address: text, lines: LINES.span } }),
    noteOf({ id: text, anchor: { kind: 'exchange', lines: LINES.exchange } }),
  ],
});

describe.each(FORMAT_NAMES)('%s', (format) => {
  test('holds no secret, be it in an address, an error, a call, a note, a tag or the name', async () => {
    const log = failedApply({ password, token, key: password, error: `login ${password} refused` });
    const output = await exported(format, log, annotatedWith(`${token} and ${password}`));
    expect(output).toContain('REDACTED-');
    expect(output).not.toContain(password);
    expect(output).not.toContain(token);
  });

  test('holds no part of a secret that lies across the place where a text is cut short', async () => {
    const output = await exported(format, failedApply({ password, error: `${password} `.repeat(1000) }));
    expect(output).toContain('REDACTED-');
    expect(output).not.toContain(password.slice(0, 4));
  });
});

// A case file holds the log as it was saved, and is gzipped, so it never reaches a terminal as text.
test.each(FORMAT_NAMES.filter((format) => format !== 'case'))(
  '%s cannot steer a terminal',
  async (format) => {
    const log = failedApply({ key: HOSTILE, error: `${HOSTILE}\x9b2J` });
    const output = await exported(format, log, annotatedWith(HOSTILE));
    expect(output).toContain('alert(1)');
    expect(output).not.toMatch(/[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202e]/);
  },
);
