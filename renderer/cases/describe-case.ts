import type { Outcome } from '../../shared/diagnose/model';
import { formatBytes, plural } from '../../shared/format';
import type { Case } from '../store/case';

const TOOL_NAMES = { terraform: 'Terraform', opentofu: 'OpenTofu' };

/** That of the last run that went wrong, or else of the last run. */
export function outcomeOfCase({ runs }: Case): Outcome {
  const troubled = runs.findLast(({ outcome }) => outcome !== 'succeeded' && outcome !== 'unknown');
  return (troubled ?? runs.at(-1))?.outcome ?? 'unknown';
}

/** "Terraform 1.9.8 · 2 runs · 5,120 lines · 1.2 MB" */
export function describeCase({ runs, lines, bytes }: Case): string {
  const { tool, version, command } = runs.findLast((run) => run.tool) ?? {};
  return [
    tool && [TOOL_NAMES[tool], version].filter(Boolean).join(' '),
    runs.length > 1 ? plural(runs.length, 'run') : command,
    plural(lines, 'line'),
    formatBytes(bytes),
  ]
    .filter(Boolean)
    .join(' · ');
}
