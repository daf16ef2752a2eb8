import type { ImportMessage } from '../../shared/ipc/import-messages';

/** Enough to keep the store busy, and what bounds the import's memory when the disk is slow. */
const MAX_UNSTORED = 128;

/** Posts messages in order, though they may still be compressing, and waits when the store falls behind. */
export class Outbox {
  private unstored = 0;
  private posted: Promise<void> = Promise.resolve();
  private wake = (): void => {};

  constructor(private readonly post: (message: ImportMessage) => void) {}

  async send(message: ImportMessage | Promise<ImportMessage>): Promise<void> {
    this.unstored++;
    this.posted = this.posted.then(async () => this.post(await message));
    await this.waitForStore(MAX_UNSTORED);
  }

  acknowledge(count: number): void {
    this.unstored -= count;
    this.wake();
  }

  async waitForStore(allowed = 0): Promise<void> {
    while (this.unstored > allowed) await new Promise<void>((resolve) => (this.wake = resolve));
  }
}
