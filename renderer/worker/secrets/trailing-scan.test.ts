import { growTo, storedLog } from '../testing/stored-log';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { blocksOf } from '../../../shared/parse/cut-blocks';
import { NO_RULES } from '../../../shared/redact/model';
import { scanLog } from '../../../shared/redact/scan';
import { caseLog } from '../cases/case-log';
import { deleteCase } from '../cases/cases';
import { caseEvents } from '../cases/events';
import { Vault } from '../profile/vault';
import { currentScan, latestScan, scanArrived } from './case-scan';
import { scheduleScans } from './scan-schedule';
import { savedRules } from './settings';
import { TrailingScan } from './trailing-scan';

// A small log would otherwise wait for its end, in case it grows large enough for a thread.
vi.mock('./scan-thread', async (original) => ({ ...(await original()), needsThread: async () => true }));

const LOG = Array.from(
  { length: 60 },
  (_, at) => `2026-01-01T00:00:00.000Z [INFO]  Mail for potter${at % 37}@kiln.dev on order PO-8123${at}\n`,
).join('');
const BLOCKS = blocksOf(LOG, 400).map(({ text }) => text);
const WITH_PATTERN = { ...NO_RULES, patterns: ['PO-(\\d+)'] };

async function arrive(id: string, blockCount: number) {
  await growTo(id, BLOCKS.slice(0, blockCount).join(''));
  scanArrived(id);
}

test('the scan of an import is that of the stored log, whatever happens meanwhile', async () => {
  const steps = fc.array(fc.oneof(fc.integer({ min: 1, max: 5 }), fc.constantFrom('scan', 'rules')));
  await fc.assert(
    fc.asyncProperty(steps, async (steps) => {
      const id = await storedLog(BLOCKS[0], { status: 'importing' });
      const asked = [];
      let blockCount = 1;
      scanArrived(id);
      for (const step of steps) {
        if (step === 'scan') asked.push(currentScan(id));
        else if (step === 'rules') await savedRules.set(WITH_PATTERN, id);
        else await arrive(id, (blockCount += step));
      }
      const { inventory } = await currentScan(id);
      await Promise.all(asked);
      const expected = await scanLog(caseLog(id), { rules: await savedRules.get(id) });
      expect([...inventory.entries]).toEqual([...expected.entries]);
    }),
    { seed: 7, numRuns: 30 },
  );
});

test('blocks are read once, as they arrive, and the result waits until it is asked for', async () => {
  const reads = vi.spyOn(Vault.prototype, 'getMany');
  const id = await storedLog(BLOCKS[0], { status: 'importing' });
  await arrive(id, 3);
  const blocksRead = () => reads.mock.calls.flatMap(([kind, keys]) => (kind === 'block' ? keys : []));
  reads.mockClear();
  await expect.poll(blocksRead).toEqual([0, 1, 2]);
  expect(await latestScan(id)).toBeNull();
  await currentScan(id);
  expect(blocksRead()).toEqual([0, 1, 2]);
  reads.mockRestore();
});

test('what was read during an import is not taken for a block that has been replaced since', async () => {
  scheduleScans();
  const reads = vi.spyOn(Vault.prototype, 'getMany');
  const line = LOG.slice(0, LOG.indexOf('\n') + 1);
  const id = await storedLog(line);
  await currentScan(id);
  reads.mockClear();
  caseEvents.emit('arrived', id);
  await expect.poll(() => reads.mock.settledResults.some(({ type }) => type === 'fulfilled')).toBe(true);
  reads.mockRestore();
  const stopped = vi.spyOn(TrailingScan.prototype, 'abandon');
  caseEvents.emit('imported', id);
  await expect.poll(() => stopped.mock.calls.length).toBe(1);
  await growTo(id, line + line.replace('potter', 'glazer'));
  expect((await currentScan(id)).inventory.entries.map(({ value }) => value)).toContain('glazer0@kiln.dev');
});

test('a cancelled import leaves no scan', async () => {
  const id = await storedLog(BLOCKS[0], { status: 'importing' });
  await arrive(id, 3);
  await deleteCase(id);
  await expect(currentScan(id)).rejects.toThrow('no longer stored');
});
