import { startsAmong, type Opening, type Starts } from './openings';
import { slotOf, SLOTS, Wording } from './wording';

/** The names of a template's holes. */
type Holes<Template> = Template extends `${string}{${infer Name}}${infer Rest}`
  ? Exclude<Name, ''> | Holes<Rest>
  : never;

/** A record, as far as phrases need it. Its message is only read if its opening allows the phrase. */
export interface Heard {
  readonly opening: Opening;
  readonly message: string;
  readonly level: string | null;
}

/** Something that upstream says, in each of its wordings. */
export class Phrase<Hole extends string = string> {
  /** By slot, whether a message that starts so can have one of the wordings. */
  private readonly possible = new Uint8Array(SLOTS);
  private readonly starts: Starts;

  constructor(
    readonly wordings: readonly Wording[],
    /** The level at which it is logged. It spares other records the search for a wording that starts with a hole. */
    readonly level: string | null = null,
  ) {
    this.starts = startsAmong(wordings.map(({ start }) => start));
    for (const wording of wordings) for (const slot of wording.slots()) this.possible[slot] = 1;
  }

  /** What stands in the holes of the first wording that fits. A hole that this wording lacks is absent. */
  match(message: string): Partial<Record<Hole, string>> | null {
    if (this.possible[slotOf(message)] === 0) return null;
    for (const wording of this.wordings) {
      const values = wording.match(message);
      if (values) return values as Partial<Record<Hole, string>>;
    }
    return null;
  }

  opens(message: string): boolean {
    if (this.possible[slotOf(message)] === 0) return false;
    for (const wording of this.wordings) if (wording.fits(message)) return true;
    return false;
  }

  /** Like `match`, and much quicker to turn a record away. */
  valuesIn(record: Heard): Partial<Record<Hole, string>> | null {
    return this.mayFollow(record.opening) ? this.match(record.message) : null;
  }

  isIn(record: Heard): boolean {
    return this.mayFollow(record.opening) && this.opens(record.message);
  }

  mayFollow(opening: Opening): boolean {
    return this.starts.anyWithin(opening);
  }

  /** Whether that release, such as `terraform` `1.5.7`, has any of the wordings. */
  isWrittenBy(tool: string, version: string): boolean {
    const release = rankOf(version);
    return this.wordings
      .flatMap(({ writers }) => writers.split(', '))
      .some((writer) => {
        const [, name, from = '0.0', open, to = open ? undefined : from] = WRITER.exec(writer) ?? [];
        if (writer === tool) return true;
        return name === tool && rankOf(from) <= release && (to === undefined || release <= rankOf(to));
      });
  }
}

const WRITER = /^(\S+) (\d+\.\d+)(?:(\+)|-(\d+\.\d+))?$/;

function rankOf(version: string): number {
  const [major = 0, minor = 0] = version.split('.').map((part) => parseInt(part, 10));
  return major * 1000 + minor;
}

/**
 * Declares a phrase: each wording (see `Wording`), and who writes it. A writer is a program or library with its
 * minor versions, if not all have it: `terraform 0.12-0.13`, `terraform 1.1+, opentofu`, `go-plugin`.
 * A wording that starts with a hole is not sought in TRACE records, which are too many.
 */
export function phrase<Template extends string>(
  wordings: Record<Template, string>,
  level?: 'debug' | 'info' | 'warn' | 'error',
): Phrase<Holes<Template>> {
  return new Phrase(
    Object.entries<string>(wordings).map(([template, writers]) => new Wording(template, writers)),
    level,
  );
}

export function anyOf<Hole extends string>(...phrases: Phrase<Hole>[]): Phrase<Hole> {
  return new Phrase(phrases.flatMap(({ wordings }) => wordings));
}
