import { proxy } from 'comlink';
import { lastLineOf } from '../../../shared/parse/block';
import { NO_RULES, type UserRules } from '../../../shared/redact/model';
import { caseLog } from '../cases/case-log';
import type { PackedInventory } from './packed-inventory';
import { needsThread, withScanner } from './scan-thread';
import type { Extent } from './scanner';

export type ScanRules = Pick<UserRules, 'patterns' | 'names'>;

/** A scan that reads a case's blocks as they are stored, until it is told where to end. Blocks may only be added. */
export class TrailingScan {
  /** From 0 to 1, of the blocks that are stored. */
  share = 0;
  private readonly packed: Promise<PackedInventory>;
  private end: number | null = null;
  private changed!: Promise<void>;
  private wake = (): void => {};

  constructor(
    private readonly caseId: string,
    readonly rules: Promise<ScanRules>,
  ) {
    this.lookAgain();
    this.packed = this.run();
    // A failure is thrown by `finish`.
    this.packed.catch(() => {});
  }

  /** Call when blocks have been stored. */
  lookAgain(): void {
    this.wake();
    this.changed = new Promise((resolve) => (this.wake = resolve));
  }

  /** Ends with the blocks that are stored now. */
  async finish(): Promise<{ packed: PackedInventory; lastLine: number }> {
    const summaries = await caseLog(this.caseId).summaries();
    this.endAt(summaries.length);
    const last = summaries.at(-1);
    return { packed: await this.packed, lastLine: last ? lastLineOf(last) : 0 };
  }

  abandon(): void {
    this.endAt(0);
  }

  private endAt(blockCount: number): void {
    this.end = blockCount;
    this.lookAgain();
  }

  private async run(): Promise<PackedInventory> {
    const rules = { ...NO_RULES, ...(await this.rules) };
    // Until then it is not known which thread is to read the log.
    await this.until(() => needsThread(this.caseId));
    const beyond = proxy((read: number) => this.extentBeyond(read));
    return withScanner(this.caseId, (scanner, { access }) => scanner.scan(access, rules, beyond));
  }

  private async extentBeyond(read: number): Promise<Extent> {
    let stored = 0;
    await this.until(async () => (stored = (await caseLog(this.caseId).summaries()).length) > read);
    const blockCount = this.end ?? stored;
    this.share = read / (blockCount || 1);
    return { blockCount, isFinal: this.end !== null };
  }

  /** Or until the end is known. */
  private async until(isReached: () => Promise<boolean>): Promise<void> {
    while (this.end === null) {
      const { changed } = this;
      if (await isReached()) return;
      await changed;
    }
  }
}
