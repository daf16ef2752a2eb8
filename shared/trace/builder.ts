import type { Block } from '../parse/block';
import { frameRecords } from '../parse/frame';
import type { RecordIndex, RecordTable } from '../parse/record';
import type { Run } from './model';
import { mayOpenRun, PREAMBLE, RunBoundary, type Verdict } from './run-boundary';
import { RunReader } from './run-reader';

/** Raise it when the same log would give another trace: stored cases are then traced again. */
export const TRACE_VERSION = 1;

/** Splits a log into runs, and hands each over as soon as the next begins. */
export class TraceBuilder {
  private run: RunReader | null = null;
  private boundary: RunBoundary | null = null;
  private ended: Run[] = [];

  /** The runs that ended in this block. */
  push(block: Block, records = frameRecords(block)): Run[] {
    for (let index = 0; index < records.count; index++) this.read(records, index);
    return this.takeEnded();
  }

  /** The open run as far as it has been read. Reading may go on. */
  current(): Run | null {
    return this.run?.snapshot() ?? null;
  }

  end(): Run[] {
    while (this.boundary) this.settle(this.boundary, 'new-run');
    this.endRun();
    return this.takeEnded();
  }

  private read(records: RecordTable, index: RecordIndex): void {
    if (!this.boundary && this.run && mayOpenRun(records, index) && this.run.precedes(records.kind(index))) {
      this.boundary = new RunBoundary(this.run, records, index);
    }
    if (this.boundary) {
      const verdict = this.boundary.hold(records, index);
      if (verdict) this.settle(this.boundary, verdict);
    } else (this.run ??= new RunReader(records)).read(records, index);
  }

  private settle({ held }: RunBoundary, verdict: Verdict): void {
    this.boundary = null;
    if (verdict === 'new-run') this.endRun();
    let pastBanner = false;
    for (const [records, index] of held) {
      if (pastBanner) this.read(records, index);
      else {
        this.run ??= new RunReader(records);
        this.run.read(records, index);
        if (verdict === 'concurrent-run') this.run.noteConcurrentRun();
        pastBanner = !PREAMBLE.test(records.message(index));
      }
    }
  }

  private endRun(): void {
    if (this.run) this.ended.push(this.run.finish());
    this.run = null;
  }

  private takeEnded(): Run[] {
    const { ended } = this;
    this.ended = [];
    return ended;
  }
}

export async function* readRuns(blocks: AsyncIterable<Block> | Iterable<Block>): AsyncGenerator<Run> {
  const builder = new TraceBuilder();
  for await (const block of blocks) yield* builder.push(block);
  yield* builder.end();
}
