/** The characters of logs, commonest first. Any other is rarer than these. */
const COMMON = ' etraoisnc-ldm0p.f/_1u2h=g:"35467vb89yw';
/** Past this length, V8 may stop to build tables for a search. */
const LONGEST_PROBE = 6;

/** Like `startsWith`, which V8 runs at a quarter of the speed on a cut of a larger text. */
export function hasAt(text: string, part: string, at: number): boolean {
  const end = at + part.length;
  return end <= text.length && text.endsWith(part, end);
}

/** A text to search for. V8 stops at each occurrence of a search's first character, so this starts at its rarest. */
export class Literal {
  private readonly probeAt: number = 0;
  private readonly probe: string;

  constructor(readonly text: string) {
    const rarity = (at: number): number => COMMON.indexOf(text.charAt(at)) >>> 0;
    for (let at = 1; at < text.length - 1; at++) if (rarity(at) > rarity(this.probeAt)) this.probeAt = at;
    this.probe = text.slice(this.probeAt, this.probeAt + LONGEST_PROBE);
  }

  /** Like `indexOf`. */
  indexIn(text: string, from = 0): number {
    const { probe, probeAt } = this;
    for (let at = text.indexOf(probe, from + probeAt); at >= 0; at = text.indexOf(probe, at + 1))
      if (hasAt(text, this.text, at - probeAt)) return at - probeAt;
    return -1;
  }

  isIn(text: string): boolean {
    return this.indexIn(text) >= 0;
  }
}
