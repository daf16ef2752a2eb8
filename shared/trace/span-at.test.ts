import { expect, it } from 'vitest';
import { blocksOf } from '../parse/cut-blocks';
import { frameRecords } from '../parse/frame';
import { APPLY_WALK, modernLog, slot, visitEnd, visitStart } from '../testing/log-text';
import { runOf } from '../testing/runs';
import { spanOfRecord } from './span-at';

it('finds the span that a line starts, names or calls for, and none for other lines', () => {
  const text = modernLog(
    APPLY_WALK,
    visitStart(0, 'a.b[1]'),
    visitStart(0, 'a.b[10]'),
    slot(1, 'a.b[10]'),
    '2 TRACE writing state for a.b[1]',
    '3 TRACE provider.terraform-provider-a: Received request: tf_req_id=7 tf_resource_type=a tf_rpc=ApplyResourceChange',
    visitEnd(4, 'a.b[1]'),
    '5 DEBUG nothing',
  );
  const [run, records] = [runOf(text), frameRecords(blocksOf(text)[0]!)];
  expect(Array.from({ length: records.count }, (_, index) => spanOfRecord(run, records, index))).toEqual([
    null,
    0,
    1,
    1,
    0,
    1,
    0,
    null,
  ]);
});
