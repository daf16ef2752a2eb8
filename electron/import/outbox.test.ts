import { setImmediate as turn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Outbox } from './outbox';

test('holds the sender back until the store catches up', async () => {
  const outbox = new Outbox(() => {});
  let sent = 0;
  void (async () => {
    for (; sent < 1000; sent++) await outbox.send(sent);
  })();
  await turn();
  const heldAt = sent;
  expect(heldAt).toBeLessThan(600);
  outbox.acknowledge(3);
  await turn();
  expect(sent).toBe(heldAt + 3);
});
