import type { Layer } from '../views/layers';
import type { Findings, Reader } from './finding';

const SYMBOLS = 'abcdefghijklmnopqrstuvwxyz0 _-.:/\\=$@{}[]()<>"\'!#%&*+,;?|~';
const GRAM = 4;
const TABLE_BITS = 17;

/** Case and the difference between digits are folded away. Anything unlisted is 0. */
const CLASSES = Uint8Array.from(
  { length: 256 },
  (_, code) => SYMBOLS.indexOf(String.fromCharCode(code).toLowerCase().replace(/\d/, '0')) + 1,
);

interface Anchor {
  classes: number[];
  reader: number;
}

function slotOf(gram: number): number {
  return Math.imul(gram, 0x9e3779b1) >>> (32 - TABLE_BITS);
}

/** Wakes each reader at its anchors, in one pass over the text however many readers there are. */
export class AnchorSearch {
  private readonly groupOfSlot = new Uint16Array(2 ** TABLE_BITS);
  private readonly groups: Anchor[][] = [[]];

  constructor(private readonly readers: Reader[]) {
    readers.forEach(({ anchors }, reader) => {
      for (const anchor of anchors) {
        const classes = Array.from(
          anchor,
          (character) => CLASSES[Math.min(character.charCodeAt(0), 127)] ?? 0,
        );
        // An anchor of three characters is entered once for each fourth.
        const endings = classes.length < GRAM ? new Set(CLASSES) : [0];
        for (const ending of endings) {
          const gram = [...classes, ending].slice(0, GRAM).reduce((packed, next) => (packed << 8) | next);
          const group = (this.groupOfSlot[slotOf(gram)] ||= this.groups.push([]) - 1);
          this.groups[group]?.push({ classes, reader });
        }
      }
    });
  }

  run({ text, bytes }: Pick<Layer, 'text' | 'bytes'>, found: Findings): void {
    const readUpTo = this.readers.map(() => 0);
    for (let start = this.next(bytes, 0); start < text.length; start = this.next(bytes, start + 1)) {
      for (const { classes, reader } of this.groups[this.groupOfSlot[slotOf(gramAt(bytes, start))] ?? 0] ??
        []) {
        if (
          start < (readUpTo[reader] ?? 0) ||
          !classes.every((kind, at) => CLASSES[bytes[start + at] ?? 0] === kind)
        )
          continue;
        readUpTo[reader] = this.readers[reader]?.read(text, start, found) ?? start;
      }
    }
  }

  /** The hot loop, on its own so that it compiles to little. */
  private next(bytes: Uint8Array, from: number): number {
    const { groupOfSlot } = this;
    const classes = CLASSES;
    let gram = gramAt(bytes, from) >> 8;
    for (let at = from + GRAM - 1; at < bytes.length; at++) {
      gram = (gram << 8) | (classes[bytes[at] ?? 0] ?? 0);
      if (groupOfSlot[slotOf(gram)] !== 0) return at - GRAM + 1;
    }
    return bytes.length;
  }
}

function gramAt(bytes: Uint8Array, start: number): number {
  let gram = 0;
  for (let at = start; at < start + GRAM; at++) gram = (gram << 8) | (CLASSES[bytes[at] ?? 0] ?? 0);
  return gram;
}
