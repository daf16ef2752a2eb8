import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blocksOf } from './cut-blocks';
import { frameLineByLine, frameRecords } from './frame';
import type { RecordTable } from './record';

const rowsOf = (table: RecordTable) =>
  Array.from({ length: table.count }, (_, index) => ({
    opening: table.opening(index),
    kind: table.kind(index),
    line: table.firstLine(index),
    offset: table.offset(index),
    time: table.time(index),
    zone: table.zoneMinutes(index),
    level: table.level(index),
    source: table.source(index),
    bare: table.isBare(index),
    message: table.message(index),
  }));

const stamp = fc.constantFrom(
  '2026-03-01T12:00:00.001Z ',
  '2026-03-01T12:00:00.002Z ',
  '2026-03-01T12:00:00.002-0500 ',
  '2026/03/01 12:00:00 ',
  '2026/03/01 12:00:00',
  '',
);
const level = fc.constantFrom('[TRACE] ', '[INFO]  ', '[INFO ] ', '[WARNING]', '[ERROR] ', '[ERR', '');
const source = fc.constantFrom(
  'provider.terraform-provider-kiln_v1.0.0: ',
  'provider.terraform-provider-kiln_v1.0.1: ',
  'provider.terraform-provider-kiln_v1.0.1:',
  'plugin.terraform: file-provisioner (internal) ',
  'backend-s3: ',
  'provider: ',
  '',
);
const words = fc.string({
  unit: fc.constantFrom('vertex "a.b"', 'x=1', ':', ' ', '\t', 'é', '│', '😀', '\u2003', '\u00a0', '\x1b[0m'),
  maxLength: 3,
});
const indented = fc.constantFrom('  ', '  | ', '  # a.b will be created', '  Enter a value:', ' ', '');
const line = fc
  .oneof(
    fc.tuple(stamp, level, source, words),
    fc.tuple(stamp, level, source, stamp, level, words),
    fc.tuple(indented, words),
  )
  .map((parts) => parts.join(''));

test('reading headers in place gives the records that reading line by line gives', () => {
  fc.assert(
    fc.property(fc.array(line, { maxLength: 40, size: 'max' }), (lines) => {
      for (const block of blocksOf(lines.join('\n')))
        expect(rowsOf(frameRecords(block))).toEqual(rowsOf(frameLineByLine(block)));
    }),
    { seed: 1, numRuns: 500 },
  );
});
