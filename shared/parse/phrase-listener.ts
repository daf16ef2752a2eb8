import { openingOf, startsAmong, type Starts } from './openings';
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
  private starts: Starts | null = null;

  on<Hole extends string>({ wordings, level }: Phrase<Hole>, handle: Handler<Entry, Hole>): this {
    for (const wording of wordings)
      this.cases.push({ wording, level: wording.opening ? null : level, handle });
    this.starts = null;
    return this;
  }

  /** True if the record had one of the phrases. */
  read(record: Entry): boolean {
    const { opening } = record;
    const starts = this.starts ?? this.findStarts();
    return starts.anyWithin(opening) && this.tryEach(starts.within(opening), record, null);
  }

  /** The same for a part of the record's message. */
  readPart(record: Entry, part: string): boolean {
    return this.tryEach((this.starts ?? this.findStarts()).within(openingOf(part)), record, part);
  }

  private findStarts(): Starts {
    return (this.starts = startsAmong(this.cases.map(({ wording }) => wording.start)));
  }

  private tryEach(places: readonly number[], record: Entry, part: string | null): boolean {
    for (const place of places) {
      const one = this.cases[place];
      if (!one || (one.level !== null && one.level !== record.level)) continue;
      const values = one.wording.match(part ?? record.message);
      if (!values) continue;
      one.handle(record, values);
      return true;
    }
    return false;
  }
}
