import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIGHT } from './palette';
import { swimlaneSvg } from './svg';
import { anySpans, diagnosed, SEEDED, span } from './testing/charts';

const textsOf = (svg) => [...svg.matchAll(/<text [^>]*>([^<]*)</g)].map(([, text]) => text);

test('labels bars, and explains only the marks that it uses', () => {
  const spans = [
    span('aws_vpc.main', 0, 500),
    span('aws_db.main', 500, 900, { status: 'failed', dependencies: [0] }),
  ];
  const texts = textsOf(swimlaneSvg(diagnosed(spans)));
  expect(texts).toEqual(
    expect.arrayContaining(['aws_vpc.main  500 ms', 'Create', 'Failed', 'Critical path']),
  );
  expect(texts).not.toContain('Skipped');
});

test('puts the label of a short bar beside it, and keeps the end of one that is cut', () => {
  const spans = [
    span('aws_vpc.short', 0, 2),
    span('module.a_long_name.aws_vpc.main[7]', 500, 600),
    span('b', 600, 1000),
  ];
  const crowded = [span('a', 0, 500), ...spans.slice(1)];
  expect(textsOf(swimlaneSvg(diagnosed(spans)))).toContain('aws_vpc.short  2 ms');
  expect(textsOf(swimlaneSvg(diagnosed(crowded)))).toContainEqual(expect.stringMatching(/^….*main\[7\]$/));
});

test('statuses and inferred times differ without their colours', () => {
  const looks = [
    {},
    { status: 'failed' },
    { status: 'skipped' },
    { status: 'unfinished' },
    { inferred: true },
    { status: 'unknown', endMs: null, endLine: null },
  ];
  const shapes = looks.map((look) => {
    const svg = swimlaneSvg(diagnosed([span('a', 0, 1000, look)]), { criticalPath: false });
    // The shapes of the lane: after the heading, and before the ruler's background.
    const lane = svg.slice(svg.indexOf('Resources'), svg.lastIndexOf('<rect x="0" y="0" width="1100"'));
    return lane.replace(/<text.*?<\/text>|^.*?<\/text>|#[0-9a-f]{6}/g, '');
  });
  expect(new Set(shapes).size).toBe(looks.length);
});

test('marks a note', () => {
  const run = diagnosed([span('a', 100, 200)]);
  const note = (first) => ({ anchor: { kind: 'span', address: 'a', lines: { first, last: first } } });
  expect(swimlaneSvg(run, { notes: [note(403)] })).toContain(LIGHT.note);
  expect(swimlaneSvg(run, { notes: [note(99_999)] })).not.toContain(LIGHT.note);
});

test('markup and escapes in an address stay text', () => {
  const address = 'a_a.a["</text><script>x</script>&\x1b[31m\0\ud800"]';
  const svg = swimlaneSvg(diagnosed([span(address, 0, 1000)]));
  expect(svg).toContain('&lt;/text&gt;&lt;script&gt;x&lt;/script&gt;&amp;');
  expect(svg).not.toMatch(/[\0-\x1f\p{Surrogate}]/u);
  expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(new Set(['svg', 'rect', 'path', 'text']));
});

test('stays small for a huge run, and says what it leaves out', () => {
  const spans = Array.from({ length: 30_000 }, (_, n) => span(`a_a.a[${n}]`, n, n + 150));
  const svg = swimlaneSvg(diagnosed(spans, { durationMs: 30_150 }));
  expect(svg.length).toBeLessThan(1_000_000);
  expect(textsOf(svg).at(-1)).toMatch(/^\d+ more rows left out/);
});

test('is empty for a run with nothing to draw', () => {
  expect(swimlaneSvg(diagnosed([]))).toBe('');
});

test('draws any run at any window with sound numbers', () => {
  fc.assert(
    fc.property(
      anySpans,
      fc.nat(900),
      fc.constantFrom(0.5, 30, 1000),
      fc.constantFrom(1, 1000),
      (spans, start, length, resolutionMs) => {
        const svg = swimlaneSvg(diagnosed(spans, { resolutionMs }), {
          window: { start, end: start + length },
        });
        expect(svg).not.toMatch(/NaN|Infinity|undefined|(width|height)="-/);
      },
    ),
    SEEDED,
  );
});
