import { expect, test } from 'vitest';
import { APPLY_WALK, modernLog, slot, visitEnd, visitStart } from '../../testing/log-text';
import { runOf } from '../../testing/runs';
import { slowestWork } from './run-passages';

const timed = [visitStart(0, 'a_a.timed'), slot(0, 'a_a.timed'), visitEnd(2000, 'a_a.timed')];

test('the slowest work is listed only where most resources are timed', () => {
  const [table] = slowestWork(runOf(modernLog(APPLY_WALK, ...timed)));
  expect(table).toMatchObject({ rows: [['a_a.timed', 'create', 'ok', '2 s', '2']] });

  const withoutStart = visitEnd(9000, 'a_a.untimed');
  expect(slowestWork(runOf(modernLog(APPLY_WALK, ...timed, withoutStart)))).toEqual([]);
});
