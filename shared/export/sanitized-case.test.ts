import { expect, test } from 'vitest';
import { createRedactor } from '../redact/redactor';
import { logOf } from '../testing/fixtures';
import { sanitizeCase } from './sanitized-case';
import { noteOf } from './testing/exported';

const password = ['kT9v', 'Qw7z', 'Lm4x', 'Rb2n'].join('');

function sanitizedNotes(...texts) {
  const notes = texts.map((text) => noteOf({ text }));
  const manifest = { name: 'apply.log', sourceSha256: null, notes, dismissed: [] };
  return sanitizeCase(manifest, logOf(''), createRedactor()).notes.map(({ text }) => text);
}

test('a secret that one note gives away leaves the notes that repeat it bare', () => {
  expect(sanitizedNotes(`Tried ${password}\n\ntwice`, `password = "${password}"`, '', password)).toEqual([
    'Tried REDACTED-password-1\n\ntwice',
    'password = "REDACTED-password-1"',
    '',
    'REDACTED-password-1',
  ]);
});

test.each([
  'Wrong password:',
  'password =',
  'password = "',
  'It starts with -----BEGIN RSA PRIVATE KEY-----',
])('a note that ends in %s takes nothing from the next', (text) => {
  const next = ['Rotated2026 by the "platform" team', 'Unrelated'];
  expect(sanitizedNotes(text, ...next).slice(1)).toEqual(next);
});
