import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { costOf, isInstalled, report, type Cost } from './measure';

export const SEARCHED_TEXT = 'visit complete';

export interface Peers {
  lnavIndex: Cost | null;
  secretlint: Cost | null;
}

/** Runs whichever of lnav and secretlint is on the PATH. */
export async function measurePeers(
  folder: string,
  big: string,
  medium: string,
  repeats: number,
): Promise<Peers> {
  const run = async (work: string, command: string[]): Promise<Cost | null> => {
    const cost = isInstalled(command[0] ?? '')
      ? await costOf(command, repeats, { cwd: folder, home: folder })
      : null;
    report(work, cost ?? 'not installed');
    return cost;
  };
  const count = ['-c', ';SELECT count(*) FROM lnav_file'];
  const lnavIndex = await run('lnav, index', ['lnav', '-n', ...count, big]);
  await run('lnav, index and filter', ['lnav', '-n', '-c', `:filter-in ${SEARCHED_TEXT}`, ...count, big]);

  const rules = [{ id: '@secretlint/secretlint-rule-preset-recommend' }];
  writeFileSync(join(folder, '.secretlintrc.json'), JSON.stringify({ rules }));
  const mask = ['--format=mask-result', `--output=${join(folder, 'masked.log')}`];
  return { lnavIndex, secretlint: await run('secretlint, mask', ['secretlint', ...mask, medium]) };
}
