import { join } from 'node:path';
import { fromRoot } from '../build/paths';
import { bin } from '../package.json';
import { costOf, report, type Cost } from './measure';
import type { Peers } from './peers';
import type { Logs } from './inputs';

export async function measureCli(folder: string, logs: Logs, peers: Peers, repeats: number): Promise<void> {
  const walkbench = (...args: string[]): Promise<Cost> =>
    costOf([process.execPath, fromRoot(bin.walkbench), ...args], repeats);
  const redact = (log: string): Promise<Cost> =>
    walkbench('redact', log, '-o', join(folder, 'sanitized.log'));

  const summary = await walkbench('summary', logs.big);
  report('summary', summary, { name: 'lnav', cost: peers.lnavIndex });
  report('summary, one run of 100,000 visits', await walkbench('summary', logs.wide));
  if (logs.huge) {
    const once = await costOf([process.execPath, fromRoot(bin.walkbench), 'summary', logs.huge], 1);
    report('summary, ten times the size', once, { name: 'summary', cost: summary });
  }

  const medium = await redact(logs.medium);
  report('redact, 190 MB', medium, { name: 'secretlint', cost: peers.secretlint });
  report('redact, 190 MB with 10,000 secrets', await redact(logs.secrets), { name: 'without', cost: medium });
  report('redact', await redact(logs.big));
}
