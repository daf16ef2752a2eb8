import type { Page } from '@playwright/test';

/** Drags a file or a folder over the window, as the system does. Gives the way to go on with the drag. */
async function dragIn(page: Page, path: string) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  const send = (type: 'dragEnter' | 'dragOver' | 'drop', x = 300) =>
    devtools.send('Input.dispatchDragEvent', { type, x, y: 300, data });
  await send('dragEnter');
  await send('dragOver');
  return send;
}

export async function drop(page: Page, path: string, whileOver = async () => {}) {
  const send = await dragIn(page, path);
  await whileOver();
  await send('drop');
}

/** Drags into the window and out at its left edge. */
export async function dragAcross(page: Page, path: string, whileOver: () => Promise<void>) {
  const send = await dragIn(page, path);
  await whileOver();
  await send('dragOver', -10);
}
