import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { fixtureText } from '../testing/fixtures';
import { runsOf } from '../testing/runs';
import type { RunRecord } from './run-record';

const chatter = vi.hoisted(() => ({ isPassedOver: true }));
vi.mock(import('./chatter'), async (original) => {
  const { isChatter } = await original();
  return { isChatter: (record: RunRecord) => chatter.isPassedOver && isChatter(record) };
});

test.each(['aws-tf-1.9.8', 'fail-tf-0.11.14', 'fail-tf-1.15.5', 'test-tf-1.15.5'])(
  'passing over chatter changes nothing in a part of %s',
  (name) => {
    const lines = fixtureText(name).split('\n');
    fc.assert(
      fc.property(fc.nat(lines.length), fc.integer({ min: 2, max: 9 }), (from, nth) => {
        const part = lines.slice(from, from + 800).filter((_, at) => at % nth !== 0);
        const [fast, plain] = [true, false].map((isPassedOver) => {
          chatter.isPassedOver = isPassedOver;
          return JSON.stringify(runsOf(part.join('\n')));
        });
        expect(fast).toBe(plain);
      }),
      { seed: 1, numRuns: 10 },
    );
  },
);
