import { signalsOf } from '../../trace/signals/signal';
import type { Finding } from '../model';
import { toolName } from '../wording';
import { atLine, atSighting, finding, type Facts } from './finding';

export function isCycleError(text: string): boolean {
  return /^(?:Error [\w ]+: )?(?:\* )?Cycle: /m.test(text);
}

/** Core never logs the word: it dumps the graph that it rejected, and the loop has to be found in it. */
export function cycles({ run, failures }: Facts): Finding[] {
  const [dump] = signalsOf(run, 'cycle');
  const error = failures.find(({ text }) => isCycleError(text));
  const [lead, ...support] = [
    ...(dump ? [atSighting('Rejected graph', dump)] : []),
    ...(error ? [atLine('Error', error.line)] : []),
  ];
  if (!lead) return [];
  const loop = dump?.loop ?? [];
  const unseen = `${toolName(run)} rejected its dependency graph. That nearly always means a cycle, but the graph in this log does not show one.`;
  return [
    finding({
      kind: 'cycle',
      severity: 'error',
      title: loop.length > 0 || error ? 'The dependencies form a cycle' : 'The dependency graph is invalid',
      message: loop.length > 0 ? describe(loop) : (error?.text ?? unseen),
      loop,
      advice: loop.some((name) => name.includes('(destroy'))
        ? 'The loop runs through a replacement. Give the resources in it the same create_before_destroy setting, or make the change in two applies.'
        : 'Remove one reference or depends_on in the loop, or move it into a resource of its own, such as a separate rule or attachment.',
      evidence: [lead, ...support],
    }),
  ];
}

function describe([first, ...rest]: string[]): string {
  if (rest.length === 0) return `${first} depends on itself.`;
  return `${first} depends on ${[...rest, first].join(', which depends on ')}. None of them can go first.`;
}
