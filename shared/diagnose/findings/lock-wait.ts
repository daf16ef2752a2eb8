import { signalsOf } from '../../trace/signals/signal';
import type { Finding } from '../model';
import { durationIn, sentences } from '../wording';
import { atSighting, finding, type Facts } from './finding';

const LONG_MS = 5000;

export function lockWaits({ run }: Facts): Finding[] {
  return signalsOf(run, 'lock').flatMap((lock) => {
    const waitMs = (lock.lastMs ?? 0) - (lock.timeMs ?? Infinity);
    if (!lock.granted || waitMs < LONG_MS) return [];
    return finding({
      kind: 'lock-wait',
      severity: 'warning',
      title: 'The state lock was slow to get',
      message: sentences(
        `The run waited ${durationIn(run, waitMs)} for the lock on ${lock.target ?? 'the state'}.`,
        lock.holder && `It was held by ${lock.holder}.`,
      ),
      advice: 'Queue the runs that share this state, or split the state.',
      evidence: [atSighting('Lock request', lock)],
    });
  });
}
