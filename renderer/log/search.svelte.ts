import { lastLineOf, type LineRange } from '../../shared/parse/block';
import { needsTrace, planQuery, type Plan } from '../../shared/query/plan';
import type { Query, TextRange } from '../../shared/query/query';
import { mayMatch } from '../../shared/query/skip';
import { messageOf } from '../../shared/message-of';
import { logService } from './client';
import { Hits, type BlockHits } from './hits';
import { searchOrder, type SearchJob } from './search-order';
import { takeThreads, type SearchThread } from './search-thread';

/** While a thread searches one block, the next ones are read and inflated. */
const BLOCKS_IN_FLIGHT = 3;
const SLOW_AFTER_MS = 250;
const REPORT_INTERVAL_MS = 80;

export interface SearchScope {
  runs: LineRange[];
  likely: LineRange[];
  startLine: number;
}

/** One query over one case. Hits stream in, and `extend` takes in what a growing log has gained. */
export class Search {
  hits = $state.raw(new Hits());
  state = $state<'running' | 'done' | 'stopped'>('running');
  progress = $state(0);
  /** It has run for long enough to be worth a progress figure and a Stop button. */
  isSlow = $state(false);
  error = $state<string | null>(null);

  #threads = takeThreads();
  /** By block. */
  readonly #found: (BlockHits | null)[] = [];
  #searchedToLine = 0;
  #runs: LineRange[] = [];
  #busy = false;
  #nextScope: SearchScope | null = null;
  #changed: LineRange | null = null;
  #reportTimer: ReturnType<typeof setTimeout> | undefined;
  #share = 0;
  #disposed = false;

  constructor(
    private readonly caseId: string,
    readonly query: Query,
    /** Told in which lines hits came or went, if any. */
    private readonly onReport: (changed: LineRange | null) => void,
  ) {
    setTimeout(() => (this.isSlow = true), SLOW_AFTER_MS);
  }

  async extend(scope: SearchScope): Promise<void> {
    this.#nextScope = scope;
    if (this.#busy) return;
    this.#busy = true;
    try {
      while (this.#nextScope && !this.#isStopped()) {
        const next = this.#nextScope;
        this.#nextScope = null;
        await this.#searchNewBlocks(next);
      }
      if (this.state === 'running') this.state = 'done';
    } catch (error) {
      if (!this.#isStopped()) this.error = messageOf(error);
      this.state = 'stopped';
    }
    this.#busy = false;
    this.#report();
  }

  /** Keeps the hits found so far. */
  stop(): void {
    this.state = 'stopped';
    // Highlighting goes on, in threads that are not stuck.
    for (const thread of this.#threads) thread.release();
    this.#threads = takeThreads();
    this.#report();
  }

  dispose(): void {
    this.#disposed = true;
    this.state = 'stopped';
    for (const thread of this.#threads.splice(0)) thread.release();
  }

  async highlight(texts: string[]): Promise<TextRange[][]> {
    const marked = this.#threads[0]?.call((searcher) => searcher.highlight(this.query, texts));
    return (await marked?.catch(() => null)) ?? [];
  }

  async #searchNewBlocks({ runs, likely, startLine }: SearchScope): Promise<void> {
    const blocks = await logService.outlines(this.caseId);
    // As a run grows, the trace may tie earlier calls to a resource.
    const openRun = this.#runs.at(-1);
    const retraced = needsTrace(this.query) && runs.at(-1)?.last !== openRun?.last;
    const fromLine = retraced ? (openRun?.first ?? 1) : this.#searchedToLine + 1;
    const jobs = searchOrder(blocks, runs, likely, startLine).filter(
      ({ block }) => lastLineOf(block) >= fromLine,
    );
    const total = jobs.length;
    const planFor = this.#planner();
    this.#scheduleReport();

    const work = async (thread: SearchThread, prepared: { plan?: Plan }): Promise<void> => {
      for (let job = jobs.shift(); job && !this.#isStopped(); job = jobs.shift()) {
        const { index, block } = job;
        const plan = await planFor(job);
        if (this.#isStopped()) return;
        let hits: BlockHits | null = null;
        if (mayMatch(plan, block)) {
          hits = await thread.call(async (searcher) => {
            const preparing = prepared.plan === plan ? null : searcher.prepare(this.query, plan);
            prepared.plan = plan;
            return (await Promise.all([searcher.search(this.caseId, index), preparing]))[0];
          });
        }
        this.#share = 1 - jobs.length / total;
        this.#record(job, hits);
      }
    };
    const lanes = this.#threads.map((thread) => ({ thread, prepared: {} }));
    const turns = Array.from({ length: BLOCKS_IN_FLIGHT }, () => lanes).flat();
    await Promise.all(turns.map(({ thread, prepared }) => work(thread, prepared)));
    this.#runs = runs;
    this.#searchedToLine = Math.max(0, ...blocks.slice(-1).map(lastLineOf));
  }

  /** Each run is loaded only when the search reaches it, so the first hits need not wait for the others. */
  #planner(): (job: SearchJob) => Promise<Plan> {
    const traced = needsTrace(this.query);
    let latest: { key: string; plan: Promise<Plan> } | null = null;
    return ({ runs }) => {
      const key = traced ? runs.join() : '';
      if (latest?.key !== key) {
        latest = {
          key,
          plan: traced ? logService.plan(this.caseId, this.query, runs) : planQuery(this.query, []),
        };
      }
      return latest.plan;
    };
  }

  #record({ index, block }: SearchJob, hits: BlockHits | null): void {
    if (this.#isStopped()) return;
    const isFirst = hits !== null && this.hits.count === 0;
    if (this.#found[index] || hits) {
      this.#found[index] = hits;
      this.#changed = {
        first: Math.min(this.#changed?.first ?? Infinity, block.firstLine),
        last: Math.max(this.#changed?.last ?? 0, lastLineOf(block)),
      };
    }
    if (isFirst) this.#report();
    else this.#scheduleReport();
  }

  #isStopped(): boolean {
    return this.state === 'stopped';
  }

  #scheduleReport(): void {
    this.#reportTimer ??= setTimeout(() => this.#report(), REPORT_INTERVAL_MS);
  }

  #report(): void {
    clearTimeout(this.#reportTimer);
    this.#reportTimer = undefined;
    if (this.#disposed) return;
    const changed = this.#changed;
    this.#changed = null;
    if (changed) this.hits = new Hits(this.#found.filter((hits) => hits !== null));
    this.progress = this.#share;
    this.onReport(changed);
  }
}
