import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DARK, LIGHT } from '../../shared/swimlane/palette';

const [light, dark] = readFileSync(new URL('../ui/tokens.css', import.meta.url), 'utf8').split('@media');
const TOKENS = {
  background: 'bg',
  band: 'bg-subtle',
  grid: 'border',
  text: 'text',
  muted: 'text-muted',
  accent: 'accent',
  danger: 'danger',
  warning: 'warning',
  note: 'note',
};

test.each([
  ['light', LIGHT, light],
  ['dark', DARK, dark],
])('the %s palette has the colours of the window around it', (_, palette, css) => {
  for (const [name, token] of Object.entries(TOKENS)) expect(css).toContain(`--${token}: ${palette[name]};`);
});
