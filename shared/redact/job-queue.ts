import { sum } from 'd3-array';

/** Work that follows from its setup and one job alone, so that any thread can do it. All three are plain data. */
export interface Task<Setup, Job, Result> {
  name: string;
  prepare(setup: Setup): (job: Job) => Result;
}

/** Another thread that knows the tasks of `helper-tasks.ts`. */
export interface HelperThread {
  open<Setup, Job, Result>(task: Task<Setup, Job, Result>, setup: Setup): OpenTask<Job, Result>;
  /** Lets the results that have arrived be delivered. */
  nextTurn(): Promise<void>;
  /** Gives up the thread's memory, unless a task is open. */
  rest?(): void;
}

export interface OpenTask<Job, Result> {
  run(jobs: Job[]): Promise<Result[]>;
  close(): void;
}

/** How a helper takes part in a queue. It sends its results in a form that is cheap to pass between threads. */
export interface Help<Job, Result, Packed> {
  thread: HelperThread;
  open(): OpenTask<Job, Packed>;
  unpack(packed: Packed): Result;
}

/**
 * How much text waits before the first job is taken. Jobs differ tenfold in size, so with less one thread would often
 * wait for the other. It is the same with and without a helper, and so are the results.
 */
const LOOKAHEAD_CHARS = 8_000_000;
/** Waking another thread costs as much as a small job. */
const BATCH_CHARS = 300_000;
/** The helper must not run out of work while this thread is busy with a job. */
const SENT_CHARS = 2_500_000;
/** Such a job leaves the other thread nothing to do, and both would hold its text and its result. */
const TOO_LARGE_TO_SEND = 2 * LOOKAHEAD_CHARS;
/** Starting a thread does not pay for less text. */
const CHARS_BEFORE_HELP = 4_000_000;
/** Each thread compiles a task's code anew. This one joins in once waiting has cost about as much as that will. */
const WAIT_BEFORE_JOINING_MS = 1000;

interface Slot<Job, Result, Packed> {
  job: Job;
  chars: number;
  sent?: Promise<void>;
  outcome?: { result: Result } | { packed: Packed } | { error: unknown };
}

/** Does jobs on this thread and on a helper, whichever is free, and gives their results in order. */
export class JobQueue<Job, Result, Packed> {
  private readonly slots: Slot<Job, Result, Packed>[] = [];
  private remote: OpenTask<Job, Packed> | undefined;
  private waitingChars = 0;
  private sentChars = 0;
  private waitedMs = 0;

  /** `local` does on this thread what the helper's task does on its own. */
  constructor(
    private readonly local: (job: Job) => Result,
    private readonly help?: Help<Job, Result, Packed>,
  ) {}

  get isEmpty(): boolean {
    return this.slots.length === 0;
  }

  get isFull(): boolean {
    return this.waitingChars > LOOKAHEAD_CHARS;
  }

  push(job: Job, chars: number): void {
    this.slots.push({ job, chars });
    if ((this.waitingChars += chars) > CHARS_BEFORE_HELP && chars < TOO_LARGE_TO_SEND)
      this.remote ??= this.help?.open();
  }

  /** The oldest job with its result. */
  async shift(): Promise<[Job, Result]> {
    const [oldest] = this.slots;
    if (!oldest) throw new RangeError('No job is waiting.');
    await this.feedHelper();
    while (!oldest.outcome) {
      const joinsIn = !oldest.sent || this.waitedMs > WAIT_BEFORE_JOINING_MS;
      const free = joinsIn && this.slots.find(isFree);
      if (free) free.outcome = { result: this.local(free.job) };
      else await this.waitFor(oldest);
      await this.feedHelper();
    }
    this.slots.shift();
    this.waitingChars -= oldest.chars;
    const { job, outcome } = oldest;
    if ('error' in outcome) throw outcome.error;
    return [job, 'result' in outcome ? outcome.result : (this.help?.unpack(outcome.packed) as Result)];
  }

  close(): void {
    this.remote?.close();
  }

  private async waitFor({ sent }: Slot<Job, Result, Packed>): Promise<void> {
    const start = Date.now();
    await sent;
    this.waitedMs += Date.now() - start;
  }

  private async feedHelper(): Promise<void> {
    if (!this.remote) return;
    await this.help?.thread.nextTurn();
    for (let batch; this.sentChars < SENT_CHARS && (batch = this.nextBatch()).length > 0;)
      this.send(batch, this.remote);
  }

  private nextBatch(): Slot<Job, Result, Packed>[] {
    let chars = 0;
    return this.slots
      .filter((slot) => isFree(slot) && slot.chars < TOO_LARGE_TO_SEND)
      .filter((slot) => (chars += slot.chars) - slot.chars < BATCH_CHARS);
  }

  private send(batch: Slot<Job, Result, Packed>[], remote: OpenTask<Job, Packed>): void {
    const chars = sum(batch, (slot) => slot.chars);
    this.sentChars += chars;
    const sent = remote
      .run(batch.map(({ job }) => job))
      .then(
        (results) => batch.forEach((slot, at) => (slot.outcome = { packed: results[at] as Packed })),
        (error: unknown) => batch.forEach((slot) => (slot.outcome = { error })),
      )
      .finally(() => (this.sentChars -= chars));
    for (const slot of batch) slot.sent = sent;
  }
}

function isFree({ sent, outcome }: Slot<unknown, unknown, unknown>): boolean {
  return !sent && !outcome;
}
