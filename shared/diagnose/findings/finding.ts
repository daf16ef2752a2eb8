import type { Exchange, Run } from '../../trace/model';
import type { Sighting } from '../../trace/signals/signal';
import type { Failure } from '../failures';
import type { Evidence, Finding } from '../model';

/** What every kind of finding is looked for in. */
export interface Facts {
  run: Run;

  failures: Failure[];
}

type Essentials = Pick<Finding, 'kind' | 'severity' | 'title' | 'message'> & {
  evidence: [Evidence, ...Evidence[]];
};

/** A finding's line is that of its first piece of evidence. */
export function finding(parts: Essentials & Partial<Finding>): Finding {
  const line = parts.evidence[0].lines.first;
  return {
    address: null,
    quote: null,
    details: [],
    loop: [],
    advice: null,
    count: 1,
    spans: [],
    exchanges: [],
    line,
    ...parts,
  };
}

export function atLine(label: string, line: number): Evidence {
  return { label, lines: { first: line, last: line } };
}

export function atSighting(label: string, { line, lastLine }: Sighting): Evidence {
  return { label, lines: { first: line, last: lastLine } };
}

export function atExchange(label: string, { response, request, line }: Exchange): Evidence {
  return { label, lines: response ?? request ?? { first: line, last: line } };
}
