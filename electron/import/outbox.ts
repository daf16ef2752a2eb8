import type { ImportMessage } from '../../shared/ipc/import-messages';

/** Enough to keep the store busy, and what bounds the import's memory when the disk is slow. */
const MAX_UNSTORED = 512;

/** Posts messages and waits when the store falls behind. */
export class Outbox {
  private unstored = 0;
  private wake = (): void => {};

  constructor(private readonly post: (message: ImportMessage) => void) {}

  async send(message: ImportMessage): Promise<void> {
    this.unstored++;
    this.post(message);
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
