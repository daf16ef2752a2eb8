import { readFileSync } from 'node:fs';
import { rgb } from 'd3';
import { describe, expect, test } from 'vitest';

const [light, dark] = readFileSync(new URL('tokens.css', import.meta.url), 'utf8')
  .split('@media')
  .map((css) =>
    Object.fromEntries([...css.matchAll(/--([\w-]+): (#\w{6});/g)].map(([, name, hex]) => [name, hex])),
  );

function luminance(hex: string) {
  const { r, g, b } = rgb(hex);
  const linear = (value: number) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(r / 255) + 0.7152 * linear(g / 255) + 0.0722 * linear(b / 255);
}

const TONES = ['accent', 'danger', 'warning', 'success', 'note'];
const SURFACES = [
  'bg',
  'bg-subtle',
  'bg-raised',
  'bg-hover',
  'bg-selected',
  ...TONES.map((tone) => `${tone}-bg`),
];

test('both themes define the same colours', () => {
  expect(Object.keys(dark)).toEqual(Object.keys(light));
});

describe.each([
  ['light', light],
  ['dark', dark],
])('the %s theme meets WCAG AA', (_, colours) => {
  function tooFaint(inks: string[], papers: string[], least: number) {
    return inks.flatMap((ink) =>
      papers.flatMap((paper) => {
        const [low, high] = [luminance(colours[ink]), luminance(colours[paper])].sort((a, b) => a - b);
        return (high + 0.05) / (low + 0.05) >= least ? [] : [`${ink} on ${paper}`];
      }),
    );
  }

  test('for text', () => {
    expect(tooFaint(['text', 'text-muted', ...TONES], SURFACES, 4.5)).toEqual([]);
    expect(tooFaint(['on-accent'], ['accent', 'danger'], 4.5)).toEqual([]);
    expect(tooFaint(['text'], ['bg-match'], 4.5)).toEqual([]);
  });

  test('for marks and the edges of fields', () => {
    const series = Object.keys(colours).filter((name) => name.startsWith('series'));
    expect(tooFaint(['border-strong', ...series], ['bg', 'bg-subtle', 'bg-raised'], 3)).toEqual([]);
  });
});
