import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { announce, isRoot } from './run';
import { electronRuntime } from './runtime';
import { prepareLinux } from './system-packages';

/** Chromium refuses to start as root with its process sandbox on. */
export const SANDBOX_FLAGS = isRoot ? ['--no-sandbox'] : [];

const isLinux = process.platform === 'linux';
const isHeadless = isLinux && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

/** Gets Electron and what it needs of the system. Gives its executable. */
export function prepareElectron(): string {
  const { executable } = electronRuntime();
  if (isLinux) prepareLinux(executable, isHeadless);
  return executable;
}

/** Runs a program to its end, on a virtual display if there is no real one. Gives its exit status. */
export async function runOnDisplay(program: string, args: string[], extraEnv = {}): Promise<number> {
  // An editor's terminal may pass this on, and it would make Electron behave as plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ...extraEnv };
  const child = isHeadless
    ? spawn('xvfb-run', ['-a', '-s', '-screen 0 1920x1200x24', program, ...args], {
        stdio: ['ignore', 'inherit', 'inherit'],
        env,
        detached: true,
      })
    : spawn(program, args, { stdio: 'inherit', env });
  // xvfb-run passes no signal on, so its whole process group is sent each one before it ends this process.
  const forward = (signal: NodeJS.Signals): void => {
    if (child.pid && child.exitCode === null) process.kill(isHeadless ? -child.pid : child.pid, signal);
    process.kill(process.pid, signal);
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.once(signal, forward);
  const [status] = (await once(child, 'exit')) as [number | null];
  return status ?? 1;
}

export async function launchApp(appFolder: string, args: string[]): Promise<number> {
  const executable = prepareElectron();
  if (isHeadless) announce('There is no display, so the app runs on a virtual one (Xvfb). Ctrl+C ends it.');
  return runOnDisplay(executable, [...SANDBOX_FLAGS, appFolder, ...args]);
}
