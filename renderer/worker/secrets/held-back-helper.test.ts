import { expect, test, vi } from 'vitest';
import { heldBack } from './held-back-helper';

test('the helper is opened only once a core is free', async () => {
  const remote = { run: async (jobs) => jobs.map((job) => `${job} there`), close: vi.fn() };
  const helper = { open: vi.fn(() => remote), nextTurn: async () => {} };
  const task = { name: 'place', prepare: (place) => (job) => `${job} ${place}` };
  let isCoreFree = false;
  const open = heldBack(helper, () => isCoreFree).open(task, 'here');
  expect(await open.run(['first'])).toEqual(['first here']);
  expect(helper.open).not.toHaveBeenCalled();
  isCoreFree = true;
  expect(await open.run(['second'])).toEqual(['second there']);
  open.close();
  expect(remote.close).toHaveBeenCalled();
});
