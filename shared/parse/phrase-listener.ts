import { openingOf, type Opening } from './openings';
import type { Heard, Phrase } from './phrase';
import type { Wording } from './wording';

type Handler<Entry, Hole extends string> = (record: Entry, values: Partial<Record<Hole, string>>) => unknown;

interface Case<Entry> {
  wording: Wording;
  level: string | null;
  handle: Handler<Entry, string>;
}

/**
 * Calls the handler of the first phrase that a record has. Most records have none, and are turned away by their
 * opening, in a table that follows from the wordings.
 */
export class PhraseListener<Entry extends Heard> {
  private readonly cases: Case<Entry>[] = [];
  private byOpening: (Case<Entry>[] | undefined)[] = [];

  on<Hole extends string>({ wordings, level }: Phrase<Hole>, handle: Handler<Entry, Hole>): this {
    for (const wording of wordings) this.cases.push({ wording, level: wording.opening ? null : level, handle });
    this.byOpening = [];
    return this;
  }

  /** True if the record had one of the phrases. */
  read(record: Entry): boolean {
    const cases = this.casesFor(record.opening);
    return cases.length > 0 && this.tryEach(cases, record, null);
  }

  /** The same for a part of the record's message. */
  readPart(record: Entry, part: string): boolean {
    return this.tryEach(this.casesFor(openingOf(part)), record, part);
  }

  private casesFor(opening: Opening): Case<Entry>[] {
    return this.byOpening[opening.number] ?? this.learn(opening);
  }

  private learn(opening: Opening): Case<Entry>[] {
    return (this.byOpening[opening.number] = this.cases.filter(({ wording }) => opening.allows(wording.opening)));
  }

  private tryEach(cases: Case<Entry>[], record: Entry, part: string | null): boolean {
    for (const { wording, level, handle } of cases) {
      const values = level === null || level === record.level ? wording.match(part ?? record.message) : null;
      if (!values) continue;
      handle(record, values);
      return true;
    }
    return false;
  }
}
