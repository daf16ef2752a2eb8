import { groupBy } from '../base/groups';
import { Literal } from '../parse/literal';

const STEM_CHARS = 4;

/** A search for any of some texts. Those that start alike are first sought by what they share, which is much quicker. */
export class Anchors {
  private readonly stems: Literal[];
  private readonly pattern: RegExp | null;

  constructor(texts: string[]) {
    const groups = [...groupBy(texts, (text) => text.slice(0, STEM_CHARS)).values()];
    this.stems = groups.map((group) => new Literal(group.reduce(sharedStart)));
    const escaped = texts.map((text) => text.replace(/[^\w ]/g, '\\$&'));
    this.pattern = groups.length < texts.length ? new RegExp(escaped.join('|')) : null;
  }

  areIn(text: string): boolean {
    for (const stem of this.stems) if (stem.isIn(text)) return this.pattern?.test(text) ?? true;
    return false;
  }
}

function sharedStart(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}
