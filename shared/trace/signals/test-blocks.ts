import { detach } from '../../base/detach';
import { parseJsonObject } from '../../parse/json-record';
import { PhraseListener } from '../../parse/phrase-listener';
import {
  ASSERTION_FAILED,
  BLOCK_CITED,
  BLOCK_EVALUATED,
  BLOCK_REACHED,
  BLOCK_SHOWN,
  BLOCK_WORKING,
  FILE_SHOWN,
  RESOURCES_LEFT,
  TEST_CLEANUP,
  TEST_FILE_STARTED,
  TESTS_CONCLUDED,
  TESTS_FOUND,
} from '../../parse/phrases/tests';
import type { RunRecord } from '../run-record';
import type { SignalOf } from './signal';
import { extend, type SignalStore } from './store';

type Block = SignalOf<'test-block'>;

const RESULTS: Record<string, 'ok' | 'failed' | 'skipped' | undefined> = {
  pass: 'ok',
  fail: 'failed',
  error: 'failed',
  skip: 'skipped',
};

/** Follows `test` through its files and run blocks, in the log and on the terminal. */
export class TestReader {
  /** The two can differ: OpenTofu prints a file's results after it has logged all of that file. */
  private loggedFile = '';
  private shownFile = '';
  private readonly blocks = new Map<string, Block>();
  private running: Block | null = null;
  private lastShown: Block | null = null;

  private readonly logged = new PhraseListener<RunRecord>()
    .on(TESTS_FOUND, (record, { count }) =>
      this.store.add(record, '', { kind: 'tests-found', blocks: Number(count) }),
    )
    .on(TEST_FILE_STARTED, (record, { file = '' }) => {
      this.endRunning(record);
      this.loggedFile = detach(file);
    })
    .on(BLOCK_REACHED, (record, { block }) => this.run(record, block))
    .on(BLOCK_WORKING, (record, { block }) => (this.run(record, block).worked = true))
    .on(BLOCK_EVALUATED, (record, { block }) => (this.loggedBlock(record, block).evaluated = true))
    .on(ASSERTION_FAILED, (record, { block, index }) =>
      this.loggedBlock(record, block).failedAssertions.push({ index: Number(index), line: record.line }),
    )
    .on(TEST_CLEANUP, (record) => this.endRunning(record));

  private readonly shown = new PhraseListener<RunRecord>()
    .on(BLOCK_SHOWN, (record, { name = '', status = '' }) => this.show(record, this.shownFile, name, status))
    .on(TESTS_CONCLUDED, (record, { passed, failed }) => {
      this.endShown(record);
      if (!/^\d+$/.test(`${passed}${failed}`)) return;
      const succeeded = record.message.includes('Success!');
      this.store.add(record, '', {
        kind: 'tests-concluded',
        succeeded,
        passed: Number(passed),
        failed: Number(failed),
      });
    })
    .on(RESOURCES_LEFT, (record) => this.store.add(record, '', { kind: 'test-leftovers' }))
    .on(BLOCK_CITED, (record, { file = '', name = '' }) =>
      (this.blocks.get(`/${name}`) ?? this.block(record, file, name)).citedAt.push(record.line),
    )
    .on(FILE_SHOWN, (record, { status = '' }) => {
      this.endShown(record);
      this.shownFile = detach(record.message.slice(0, record.message.lastIndexOf('... ')).trim());
      this.store.addLatest(record, '', { kind: 'test-file', file: this.shownFile, status: status.trim() });
    });

  constructor(private readonly store: SignalStore) {}

  readCore(record: RunRecord): void {
    this.logged.read(record);
  }

  readUi(record: RunRecord, message: string): void {
    const event = record.kind === 'ui-event' ? parseJsonObject(record.field('test_run') ?? '') : null;
    if (event) this.show(record, String(event.path), String(event.run), String(event.status));
    else this.shown.readPart(record, message);
  }

  private run(record: RunRecord, logged?: string): Block {
    const block = this.loggedBlock(record, logged);
    if (block === this.running || block.logged) return block;
    this.endRunning(record);
    block.logged = { first: record.line, last: null };
    return (this.running = block);
  }

  private endRunning(record: RunRecord): void {
    if (this.running?.logged) {
      this.running.logged.last = record.line - 1;
      extend(this.running, record);
    }
    this.running = null;
  }

  private show(record: RunRecord, file: string, name: string, word: string): void {
    const status = RESULTS[word.trim()];
    if (!status) return;
    this.endShown(record);
    // At DEBUG, later versions log a block without its file.
    const nameless = this.blocks.get(`/${name}`);
    if (nameless && !nameless.shown) {
      nameless.file = detach(file);
      this.blocks.delete(`/${name}`);
    }
    this.lastShown = nameless && !nameless.shown ? nameless : this.block(record, file, name);
    this.lastShown.shown = { status, first: record.line, last: null };
  }

  private endShown(record: RunRecord): void {
    if (this.lastShown?.shown) this.lastShown.shown.last = record.line - 1;
    this.lastShown = null;
  }

  private loggedBlock(record: RunRecord, logged = ''): Block {
    const slash = logged.lastIndexOf('/');
    const name = logged.slice(slash + 1).replace(/^run\./, '');
    const file = slash < 0 ? this.loggedFile : logged.slice(0, slash);
    // With no file to tell them apart, a name that comes again after another block is another file's.
    if (file === '' && this.blocks.get(`/${name}`) !== this.running) this.blocks.delete(`/${name}`);
    return this.block(record, file, name);
  }

  private block(record: RunRecord, file: string, name: string): Block {
    const key = detach(`${file}/${name}`);
    const nothing = {
      logged: null,
      shown: null,
      citedAt: [],
      worked: false,
      evaluated: false,
      failedAssertions: [],
    };
    const block =
      this.blocks.get(key) ??
      this.store.add(record, String(record.line), { kind: 'test-block', file, name, ...nothing });
    this.blocks.set(key, block);
    return block;
  }
}
