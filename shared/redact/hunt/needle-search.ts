export const MIN_NEEDLE = 3;
const GRAM = 4;
/** One bit of a table entry per place that a gram can have in a needle's window. */
const MAX_STRIDE = 8;
const MIXER = 0x9e3779b1;

/**
 * Finds any number of texts in one pass, at a cost that does not grow with their number.
 *
 * Every needle starts with a window as long as the shortest one. A window holds `stride` overlapping grams, so
 * looking at every `stride`th gram of the text meets each occurrence once, and skips the rest.
 */
export class NeedleSearch<T> {
  private readonly window: number;
  private readonly gramEnd: number;
  private readonly stride: number;
  private readonly shift: number;
  private readonly places: Uint8Array;
  /** By the hash of a window: the lengths of the needles that start with it, each with its last character. */
  private readonly endings = new Map<number, number[]>();

  constructor(private readonly needles: Map<string, T>) {
    this.window = GRAM + MAX_STRIDE - 1;
    for (const needle of needles.keys()) this.window = Math.min(this.window, needle.length);
    this.gramEnd = Math.min(GRAM, this.window) - 1;
    this.stride = this.window - this.gramEnd;
    const bits = Math.min(23, Math.ceil(Math.log2((needles.size + 1) * this.stride)) + 8);
    this.shift = 32 - bits;
    this.places = new Uint8Array(1 << bits);
    for (const needle of needles.keys()) this.add(needle);
  }

  forEach(text: string, visit: (start: number, needle: string, payload: T) => void): void {
    if (this.needles.size === 0) return;
    const { places, stride, gramEnd, shift } = this;
    for (let at = stride - 1, end = text.length - gramEnd; at < end; at += stride) {
      const candidates = places[gramHash(text, at, gramEnd) >>> shift] ?? 0;
      if (candidates === 0) continue;
      for (let place = 0; place < stride; place++) {
        if (candidates & (1 << place)) this.visitAt(text, at - place, visit);
      }
    }
  }

  private visitAt(
    text: string,
    start: number,
    visit: (start: number, needle: string, payload: T) => void,
  ): void {
    if (start + this.window > text.length) return;
    for (const ending of this.endings.get(this.windowHash(text, start)) ?? []) {
      const end = start + Math.floor(ending / 256);
      if (end > text.length || text.charCodeAt(end - 1) % 256 !== ending % 256) continue;
      const needle = text.slice(start, end);
      const payload = this.needles.get(needle);
      if (payload !== undefined) visit(start, needle, payload);
    }
  }

  private add(needle: string): void {
    for (let place = 0; place < this.stride; place++) {
      const slot = gramHash(needle, place, this.gramEnd) >>> this.shift;
      this.places[slot] = (this.places[slot] ?? 0) | (1 << place);
    }
    const hash = this.windowHash(needle, 0);
    const ending = needle.length * 256 + (needle.charCodeAt(needle.length - 1) % 256);
    const endings = this.endings.get(hash);
    if (!endings) this.endings.set(hash, [ending]);
    else if (!endings.includes(ending)) endings.push(ending);
  }

  private windowHash(text: string, start: number): number {
    let hash = 0;
    for (let at = start; at < start + this.window; at++) hash = Math.imul(hash ^ text.charCodeAt(at), MIXER);
    return hash >> 2;
  }
}

function gramHash(text: string, at: number, gramEnd: number): number {
  const packed =
    text.charCodeAt(at) ^
    (text.charCodeAt(at + 1) << 8) ^
    (text.charCodeAt(at + 2) << 16) ^
    (text.charCodeAt(at + gramEnd) << 24);
  return Math.imul(packed, MIXER);
}
