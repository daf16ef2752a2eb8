import type { Findings, Reader } from './finding';

const SYMBOLS = 'abcdefghijklmnopqrstuvwxyz0 _-.:/\\=$@{}[]()<>"\'!#%&*+,;?|~';
const BITS = 6;
const TRIGRAM = 2 ** (3 * BITS) - 1;

/** Case and the difference between digits are folded away. Anything unlisted is 0. */
const CLASSES = Uint8Array.from({ length: 65_536 }, (_, code) =>
  code < 128 ? SYMBOLS.indexOf(String.fromCharCode(code).toLowerCase().replace(/\d/, '0')) + 1 : 0,
);

interface Anchor {
  classes: number[];
  reader: number;
}

function classAt(text: string, at: number): number {
  return CLASSES[text.charCodeAt(at)] ?? 0;
}

/** Wakes each reader at its anchors, in one pass over the text however many readers there are. */
export class AnchorSearch {
  private readonly groupOfTrigram = new Uint16Array(TRIGRAM + 1);
  private readonly groups: Anchor[][] = [[]];

  constructor(private readonly readers: Reader[]) {
    readers.forEach(({ anchors }, reader) => {
      for (const anchor of anchors) {
        const classes = Array.from(anchor, (character) => classAt(character, 0));
        const trigram = classes.slice(0, 3).reduce((packed, next) => (packed << BITS) | next);
        const group = (this.groupOfTrigram[trigram] ||= this.groups.push([]) - 1);
        this.groups[group]?.push({ classes, reader });
      }
    });
  }

  run(text: string, found: Findings): void {
    const readUpTo = this.readers.map(() => 0);
    const { groupOfTrigram } = this;
    let trigram = 0;
    for (let at = 0; at < text.length; at++) {
      trigram = ((trigram << BITS) | classAt(text, at)) & TRIGRAM;
      const group = groupOfTrigram[trigram];
      if (group && at >= 2) this.wake(group, text, at - 2, readUpTo, found);
    }
  }

  private wake(group: number, text: string, start: number, readUpTo: number[], found: Findings): void {
    for (const { classes, reader } of this.groups[group] ?? []) {
      if (start + classes.length > text.length) continue;
      let length = 3;
      while (length < classes.length && classAt(text, start + length) === classes[length]) length++;
      if (length < classes.length || start < (readUpTo[reader] ?? 0)) continue;
      readUpTo[reader] = this.readers[reader]?.read(text, start, found) ?? start;
    }
  }
}
