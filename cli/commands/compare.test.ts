import { expect, test } from 'vitest';
import { logText } from '../../shared/diagnose/testing/story';
import { printedBy, savedLog } from '../report/testing/printed';
import { register } from './compare';

const compare = (...args: string[]) => printedBy(register, 'compare', ...args);
const taking = (end: number) => logText({ steps: [{ address: 'acme_crate.pears', start: 0, end }] });
const later = (log: string, hour: number) => log.replaceAll('T00:', `T0${hour}:`);
const threeRuns = savedLog([1, 2, 6].map((seconds) => later(taking(seconds), seconds)).join(''));

test('says what got slower between two logs', async () => {
  expect(await compare(savedLog(taking(1)), savedLog(taking(4)))).toMatch(
    /Slower\n.*\n +1 s +4 s +\+3 s +acme_crate\.pears/,
  );
});

test('of one log takes the last two runs, or those asked for', async () => {
  const json = async (...flags: string[]) =>
    JSON.parse(await compare(threeRuns, threeRuns, '--json', ...flags));
  expect(await json()).toMatchObject({ format: 1, runA: 2, runB: 3, resources: [{ deltaMs: 4000 }] });
  expect(await json('--run-a', '3', '--run-b', '1')).toMatchObject({ resources: [{ change: 'faster' }] });
});

test('names a run that is not there, and a file that is no log', async () => {
  await expect(compare(threeRuns, threeRuns, '--run-b', '4')).rejects.toThrow(
    'has no run 4: it holds 3 runs',
  );
  await expect(compare(threeRuns, savedLog('Dear diary\n'))).rejects.toThrow('does not look like');
});
