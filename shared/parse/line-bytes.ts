const LF = 10;
/** A longer text is one huge record, and has no headers to compare. */
export const MOST_CHARS_COMPARED = 2 * 1024 * 1024;

const encoder = new TextEncoder();
/** Shared by all texts, since one is read at a time. */
const bytes = new Uint8Array(3 * MOST_CHARS_COMPARED);
const words = new DataView(bytes.buffer);

/** A text as UTF-8, in which the ASCII starts of its lines are compared several times faster than in the string. */
export class LineBytes {
  private readonly length: number;
  private lineStart = 0;
  /** How many more bytes than characters lie before the current line. */
  private shift = 0;

  constructor(private readonly text: string) {
    this.length = encoder.encodeInto(text, bytes).written;
  }

  /** Goes forward to the line that starts at this character. */
  moveTo(lineStart: number): void {
    if (this.length === this.text.length) return;
    while (this.lineStart < lineStart) {
      const end = this.text.indexOf('\n', this.lineStart);
      while (bytes[end + this.shift] !== LF) this.shift++;
      this.lineStart = end + 1;
    }
  }

  /** The place of a character's byte, if only ASCII comes before it in the current line. */
  placeOf(at: number): number {
    return at + this.shift;
  }

  /** The byte of a character of the current line that only ASCII comes before; 0 past the end. */
  at(at: number): number {
    const place = this.placeOf(at);
    return place < this.length ? (bytes[place] ?? 0) : 0;
  }

  /** Whether the current line has, at that character, the four or more bytes of an earlier place. */
  repeats(at: number, earlier: number, length: number): boolean {
    const place = this.placeOf(at);
    if (place + length > this.length) return false;
    // Times and names differ most at their ends.
    for (let offset = length - 4; offset > 0; offset -= 4)
      if (words.getInt32(place + offset, true) !== words.getInt32(earlier + offset, true)) return false;
    return words.getInt32(place, true) === words.getInt32(earlier, true);
  }
}
