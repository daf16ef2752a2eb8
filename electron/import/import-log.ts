import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { movedAnnotations } from '../../shared/case/manifest';
import type { CaseEnd, ResumePoint } from '../../shared/ipc/requests';
import { messageOf } from '../../shared/base/message-of';
import { CaseReader, choosePaths } from '../../shared/node/case-reader';
import type { Chosen } from '../../shared/node/entries/file-walk';
import { readText } from '../../shared/node/read-text';
import type { Block } from '../../shared/parse/block';
import { BlockCutter } from '../../shared/parse/cut-blocks';
import { frameRecords } from '../../shared/parse/frame';
import type { RecordTable } from '../../shared/parse/record';
import { packBlock } from '../../shared/case/pack-block';
import { packRun } from '../../shared/case/stored-run';
import { TraceBuilder } from '../../shared/trace/builder';
import type { Run } from '../../shared/trace/model';
import { GrowingTail } from './growing-tail';
import type { Outbox } from './outbox';
import { CHUNK_BYTES, refuseChangedStart, SourceFile } from './source-file';

export interface ImportJob {
  paths: string[];
  /** In place of paths. */
  pasted?: string;
  follow: ResumePoint | null;
  after?: CaseEnd;
}

const PAUSE_MS = 50;
/** A search reads blocks of a megabyte a third slower, and each block costs a sketch in memory. */
const STORED_BLOCK_CHARS = 448 * 1024;

/** Reads, traces and compresses a log for the store. The last message is always `done` or `failed`. */
export async function importLog(
  { paths, pasted, follow, after }: ImportJob,
  outbox: Outbox,
  stop: AbortSignal,
): Promise<void> {
  try {
    const [path = ''] = paths;
    const importer = new Importer(new SourceFile(path), outbox, after);
    if (follow) {
      await refuseChangedStart(path, follow);
      await importer.follow(follow, stop);
    } else
      await importer.read(
        pasted === undefined ? await choosePaths(paths, CHUNK_BYTES) : [textAsFile(pasted)],
      );
  } catch (error) {
    await outbox.send({ kind: 'failed', message: messageOf(error) });
  }
}

class Importer {
  private readonly builder = new TraceBuilder();
  private endedRuns: number;

  /** With `after`, what is read goes to the end of a case that is stored already. */
  constructor(
    private readonly source: SourceFile,
    private readonly outbox: Outbox,
    private readonly after?: CaseEnd,
  ) {
    this.endedRuns = after?.runs ?? 0;
  }

  async read(chosen: Chosen[]): Promise<void> {
    const { source, outbox, after } = this;
    const lone =
      chosen.length === 1 && !after ? chosen.find(({ path, entries }) => path && !entries) : undefined;
    if (lone) lone.open = () => source.read();
    const reader = new CaseReader(() => Promise.resolve(chosen), STORED_BLOCK_CHARS);
    let index = after?.blocks ?? 0;
    for await (const read of reader.blocks()) {
      const { bytesRead, files, hasLayout } = reader.progress;
      const block = after
        ? { ...read, source: after.sources + (read.source ?? 0), firstLine: after.lines + read.firstLine }
        : read;
      const file = { source: block.source ?? 0, name: files.at(-1)?.name ?? '' };
      const records = frameRecords(block);
      await this.sendBlock(index++, records, bytesRead, hasLayout || after ? file : undefined);
      await this.sendEnded(this.builder.push(block, records));
    }
    await this.sendEnded(this.builder.end());

    const { manifest, leftOut, progress } = reader;
    const isOneFile = lone !== undefined && !progress.hasLayout;
    if (isOneFile) await outbox.send({ kind: 'source', source: source.facts() });
    else await outbox.send({ kind: 'left-out', leftOut });
    if (progress.isCaseFile && !after) await outbox.send({ kind: 'manifest', manifest });
    else if (manifest.notes.length + manifest.dismissed.length > 0) {
      await outbox.send({ kind: 'manifest', manifest: movedAnnotations(manifest, after?.lines ?? 0) });
    }
    await outbox.send({ kind: 'done', ending: isOneFile ? source.ending : 'complete' });
  }

  /** Reads from the start again, because the trace of the new lines depends on the old ones. */
  async follow(stored: ResumePoint, stop: AbortSignal): Promise<void> {
    const cutter = new BlockCutter();
    const tail = new GrowingTail(stored);
    const add = async (blocks: Block[]): Promise<void> => {
      for (const block of blocks) {
        const changed = tail.add(block);
        if (changed) await this.sendBlock(changed.index, frameRecords(changed.block), this.source.bytesRead);
        await this.sendEnded(this.builder.push(block));
      }
    };
    for await (const text of withPauses(readText(this.source.follow(stop)))) {
      const paused = text === null;
      if (paused && this.source.bytesRead < stored.sourceBytes) continue;
      await add(paused ? cutter.flush() : cutter.push(text));
      if (paused && tail.caughtUp) await this.sendSnapshot();
    }
    await add(cutter.end());
    await this.sendEnded(this.builder.end());
    await this.outbox.send({ kind: 'source', source: this.source.facts() });
    await this.outbox.send({ kind: 'done', ending: this.source.ending });
  }

  private async sendBlock(
    index: number,
    records: RecordTable,
    bytesRead: number,
    file?: { source: number; name: string },
  ): Promise<void> {
    const { wrapWidth } = records.block;
    await this.outbox.send({ kind: 'block', index, wrapWidth, file, bytesRead, ...packBlock(records) });
  }

  private async sendEnded(runs: Run[]): Promise<void> {
    for (const run of runs)
      await this.outbox.send({ kind: 'run', index: this.endedRuns++, run: packRun(run) });
  }

  private async sendSnapshot(): Promise<void> {
    for (const [at, run] of this.builder.current().entries())
      await this.outbox.send({ kind: 'run', index: this.endedRuns + at, run: packRun(run) });
    await this.outbox.send({ kind: 'source', source: this.source.facts() });
    await this.outbox.waitForStore();
  }
}

function textAsFile(text: string): Chosen {
  return { name: 'Pasted text', open: () => Readable.from([Buffer.from(text)]) };
}

/** The same text, with a null wherever no more of it is ready. */
async function* withPauses(texts: AsyncIterator<string>): AsyncGenerator<string | null> {
  for (;;) {
    const next = texts.next();
    if ((await Promise.race([next, sleep(PAUSE_MS, null)])) === null) yield null;
    const result = await next;
    if (result.done) return;
    yield result.value;
  }
}
