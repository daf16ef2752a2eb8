import { pairsOf, pairTable } from '../../bytes';
import type { Layer } from '../views/layers';
import type { Findings, Reader } from './finding';

const SYMBOLS = 'abcdefghijklmnopqrstuvwxyz0 _-.:/\\=$@{}[]()<>"\'!#%&*+,;?|~';
const GRAM = 4;
const CLASS_BITS = 6;
const PAIR_BITS = 2 * CLASS_BITS;
const GRAMS = 2 ** (GRAM * CLASS_BITS);

/** Case and the difference between digits are folded away. Anything unlisted is 0. */
const CLASSES = Uint8Array.from(
  { length: 128 },
  (_, code) => SYMBOLS.indexOf(String.fromCharCode(code).toLowerCase().replace(/\d/, '0')) + 1,
);
const EVERY_CLASS = [...new Set(CLASSES)];
const PAIR_CLASSES = pairTable(
  (first, second) => ((CLASSES[first] ?? 0) << CLASS_BITS) | (CLASSES[second] ?? 0),
);

interface Anchor {
  classes: number[];
  /** Where in the anchor its gram starts. */
  lead: number;
  reader: number;
}

/** Every gram that the text can have at this place in an anchor, whatever stands before or after a short one. */
function gramsAt(classes: number[], lead: number): number[] {
  let grams = [0];
  for (let at = lead; at < lead + GRAM; at++) {
    const known = classes[at];
    grams = grams.flatMap((gram) =>
      (known === undefined ? EVERY_CLASS : [known]).map((next) => (gram << CLASS_BITS) | next),
    );
  }
  return grams;
}

/**
 * Wakes each reader at its anchors, in one pass over the text however many readers there are. Only the grams at
 * even offsets are looked up, so each anchor is entered twice: for starting at an even offset and at an odd one.
 */
export class AnchorSearch {
  /** One bit for each gram. A log has few distinct ones, so the part of it in use stays in the cache. */
  private readonly isAnchor = new Int32Array(GRAMS / 32);
  private readonly groups = new Map<number, Anchor[]>();

  constructor(private readonly readers: Reader[]) {
    readers.forEach(({ anchors }, reader) => {
      for (const anchor of anchors) {
        const classes = Array.from(
          anchor,
          (character) => CLASSES[Math.min(character.charCodeAt(0), 127)] ?? 0,
        );
        for (const lead of [0, classes.length < GRAM ? -1 : 1]) {
          for (const gram of gramsAt(classes, lead)) {
            this.isAnchor[gram >> 5] = (this.isAnchor[gram >> 5] ?? 0) | (1 << (gram % 32));
            this.groups.set(gram, [...(this.groups.get(gram) ?? []), { classes, lead, reader }]);
          }
        }
      }
    });
    for (const group of this.groups.values()) group.sort((a, b) => b.lead - a.lead);
  }

  run({ text, bytes }: Pick<Layer, 'text' | 'bytes'>, found: Findings): void {
    const readUpTo = this.readers.map(() => 0);
    const pairs = pairsOf(bytes);
    for (let pair = this.next(pairs, 0); pair >= 0; pair = this.next(pairs, pair + 1)) {
      const gram =
        ((PAIR_CLASSES[pairs[pair] ?? 0] ?? 0) << PAIR_BITS) | (PAIR_CLASSES[pairs[pair + 1] ?? 0] ?? 0);
      for (const { classes, lead, reader } of this.groups.get(gram) ?? []) {
        const start = pair * 2 - lead;
        if (start < (readUpTo[reader] ?? 0) || !standsAt(classes, bytes, start)) continue;
        readUpTo[reader] = this.readers[reader]?.read(text, start, found) ?? start;
      }
    }
  }

  /** The hot loop, on its own so that it compiles to little. */
  private next(pairs: Uint16Array, from: number): number {
    const { isAnchor } = this;
    const classes = PAIR_CLASSES;
    let gram = classes[pairs[from] ?? 0] ?? 0;
    for (let at = from + 1; at < pairs.length; at++) {
      gram = ((gram << PAIR_BITS) | (classes[pairs[at] ?? 0] ?? 0)) & (GRAMS - 1);
      if (((isAnchor[gram >> 5] ?? 0) >> (gram & 31)) & 1) return at - 1;
    }
    return -1;
  }
}

function standsAt(classes: number[], bytes: Uint8Array, start: number): boolean {
  if (start + classes.length > bytes.length) return false;
  for (let at = 0; at < classes.length; at++)
    if (CLASSES[bytes[start + at] ?? 0] !== classes[at]) return false;
  return true;
}
