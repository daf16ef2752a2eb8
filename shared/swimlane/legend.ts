import type { SpanStatus } from '../trace/model';
import type { Tone } from './bars';
import { paintBadge, paintWait, paintWork, type Look } from './paint-bar';
import type { Box, Painter } from './painter';
import type { Palette } from './palette';
import type { Scene } from './scene';

export interface LegendEntry {
  label: string;
  paint(painter: Painter, palette: Palette, box: Box): void;
}

export const SWATCH = { width: 22, height: 13 };

const TONES: [Tone, string][] = [
  ['create', 'Create'],
  ['update', 'Update'],
  ['delete', 'Delete'],
  ['read', 'Read'],
  ['resource', 'Resource visit'],
  ['plumbing', 'Other vertex'],
  ['rpc', 'Provider call'],
  ['http', 'HTTP'],
];
const STATUSES: [SpanStatus, string][] = [
  ['failed', 'Failed'],
  ['unfinished', 'Unfinished'],
  ['skipped', 'Skipped'],
];

/** Explains only what the rows hold. */
export function legendOf(scene: Pick<Scene, 'chart' | 'sheet' | 'criticalPath'>): LegendEntry[] {
  const bars = scene.sheet.rows.flatMap((row) => (row.kind === 'lane' ? row.bars : []));
  const tones = new Set(
    bars.filter(({ status }) => status === 'ok' || status === 'unknown').map(({ tone }) => tone),
  );
  const statuses = new Set(bars.map(({ status }) => status));
  const entries = [
    ...TONES.filter(([tone]) => tones.has(tone)).map(([tone, label]) => sample(label, { tone })),
    ...STATUSES.filter(([status]) => statuses.has(status)).map(([status, label]) =>
      sample(label, { status }),
    ),
  ];
  if (bars.some(({ inferred }) => inferred)) entries.push(sample('Inferred time', { inferred: true }));
  if (bars.some(({ endless }) => endless)) entries.push(sample('End not logged', { endless: true }));
  if (scene.chart.slots?.waiting.peak) entries.push({ label: 'Waiting for a slot', paint: paintWait });

  const paths = scene.chart.walks.filter(({ criticalPath }) => scene.criticalPath && criticalPath.length > 0);
  for (const dashed of new Set(paths.map(({ pathInferred }) => pathInferred))) {
    entries.push({
      label: dashed ? 'Inferred critical path' : 'Critical path',
      paint: (painter, palette, { x, y, width, height }) =>
        painter.path(`M${x} ${y + height / 2}h${width}`, { stroke: palette.critical, lineWidth: 2, dashed }),
    });
  }
  return entries;
}

function sample(label: string, look: Partial<Look>): LegendEntry {
  const bar = { tone: 'plumbing', status: 'ok', inferred: false, endless: false, ...look } as const;
  return {
    label,
    paint(painter, palette, box) {
      if (bar.status !== 'skipped')
        paintWork(painter, palette, bar.endless ? { ...box, x: box.x + 10, width: 4 } : box, bar);
      paintBadge(painter, palette, bar.status, box.x + box.width - 7, box.y + box.height / 2);
    },
  };
}

/** How to read an axis that is not plain time. */
export const AXIS_REMARKS = {
  milliseconds: null,
  seconds: 'Whole-second times: within a second, bars follow log order.',
  lines: 'This log has no times: bars follow its lines.',
};
