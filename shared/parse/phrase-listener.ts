import { openingOf, type Opening, type OpeningSet } from './openings';
import { openingsOf, type Heard, type Phrase } from './phrase';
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
  /** TRACE is most of a log, and has few of the wordings that start with a hole. */
  private openings: { atTrace: OpeningSet; elsewhere: OpeningSet } | null = null;

  on<Hole extends string>({ wordings, level }: Phrase<Hole>, handle: Handler<Entry, Hole>): this {
    for (const wording of wordings)
      this.cases.push({ wording, level: wording.opening ? null : level, handle });
    this.openings = null;
    return this;
  }

  /** True if the record had one of the phrases. */
  read(record: Entry): boolean {
    return this.mayHear(record, record.opening) && this.tryEach(record, record.message);
  }

  /** The same for a part of the record's message. */
  readPart(record: Entry, part: string): boolean {
    return this.mayHear(record, openingOf(part)) && this.tryEach(record, part);
  }

  private mayHear({ level }: Entry, opening: Opening): boolean {
    const { atTrace, elsewhere } = this.openings ?? this.findOpenings();
    return (level === 'trace' ? atTrace : elsewhere).has(opening);
  }

  private findOpenings(): { atTrace: OpeningSet; elsewhere: OpeningSet } {
    const atTrace = this.cases.filter(({ level }) => level === null || level === 'trace');
    return (this.openings = {
      atTrace: openingsOf(atTrace.map(({ wording }) => wording)),
      elsewhere: openingsOf(this.cases.map(({ wording }) => wording)),
    });
  }

  private tryEach(record: Entry, message: string): boolean {
    for (const { wording, level, handle } of this.cases) {
      const values = level === null || level === record.level ? wording.match(message) : null;
      if (!values) continue;
      handle(record, values);
      return true;
    }
    return false;
  }
}
