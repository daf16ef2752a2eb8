import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';

export interface Cost {
  seconds: number;
  megabytes: number;
}

const POLL_MS = 50;

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;
}

export function isInstalled(program: string): boolean {
  return spawnSync(program, ['--version']).error === undefined;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** A figure of `/proc/PID/FILE`, in megabytes. Zero where the process, or `/proc`, does not exist. */
export async function memoryOf(pid: number | undefined, file: string, field: string): Promise<number> {
  const text = await readFile(`/proc/${pid}/${file}`, 'utf8').catch(() => '');
  return (Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(text)?.[1] ?? 0) * 1024) / 1e6;
}

/** Time and peak memory of some work, given a way to read the memory in use. */
export async function watched(
  work: () => Promise<unknown>,
  memory: () => Promise<number>,
  pollMs = POLL_MS,
): Promise<Cost> {
  let megabytes = 0;
  const look = async (): Promise<void> => {
    const now = await memory();
    megabytes = Math.max(megabytes, now);
  };
  const poll = setInterval(() => void look(), pollMs);
  const seconds = await timed(work).finally(() => clearInterval(poll));
  // Work may end before the first look.
  await look();
  return { seconds, megabytes };
}

/** One run of a command, whose output is thrown away. */
export async function costOf(command: string[], folder?: string): Promise<Cost> {
  const [program = '', ...args] = command;
  const env = { ...process.env, HOME: folder ?? process.env.HOME };
  const child = spawn(program, args, { stdio: 'ignore', cwd: folder, env });
  const cost = await watched(
    () => once(child, 'exit'),
    () => memoryOf(child.pid, 'status', 'VmHWM'),
  );
  // 1 is how the scanners say that they found something.
  if (child.exitCode === null || child.exitCode > 1) throw new Error(`${command.join(' ')} failed.`);
  return cost;
}

export interface Trial {
  name: string;
  /** Null for a peer that is not installed. */
  run: (() => Promise<Cost>) | null;
}

/**
 * Reports each trial's medians, and their ratio to those of the one before it. The trials take turns, so that a slow
 * spell of the machine falls on all of them.
 */
export async function compare(trials: Trial[], repeats: number): Promise<(Cost | null)[]> {
  const costs = trials.map((): Cost[] => []);
  for (let round = 0; round < repeats; round++)
    for (const [index, { run }] of trials.entries()) if (run) costs[index]?.push(await run());
  const medians = costs.map((all) => (all.length > 0 ? medianCost(all) : null));
  trials.forEach(({ name }, index) => reportCost(name, medians[index] ?? null, medians[index - 1]));
  return medians;
}

function medianCost(costs: Cost[]): Cost {
  const median = (key: keyof Cost): number =>
    quantile(
      costs.map((cost) => cost[key]),
      0.5,
    );
  return { seconds: median('seconds'), megabytes: median('megabytes') };
}

export function report(work: string, figure: string): void {
  console.log(`${work.padEnd(52)}${figure}`);
}

export function reportCost(work: string, cost: Cost | null, yardstick?: Cost | null): void {
  if (!cost) return report(work, 'not installed');
  const ratio = yardstick ? `   ${(cost.seconds / yardstick.seconds).toFixed(2)}x` : '';
  report(work, `${cost.seconds.toFixed(2)} s   ${Math.round(cost.megabytes)} MB${ratio}`);
}

export function reportTime(work: string, seconds: number): void {
  report(work, `${Math.round(seconds * 1000)} ms`);
}
