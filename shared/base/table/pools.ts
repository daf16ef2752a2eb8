import { detach } from '../detach';

/** Keeps each distinct string once, as a copy that holds on to no larger text. */
export class StringPool {
  private indexes: Map<string, number> | null = null;

  constructor(readonly strings: string[] = []) {}

  at(index: number): string {
    return this.strings[index] ?? '';
  }

  /** Adds the string if it is new. */
  indexOf(string: string): number {
    // Made on first use, since most tables are only read.
    this.indexes ??= new Map(this.strings.map((known, index) => [known, index]));
    const known = this.indexes.get(string);
    if (known !== undefined) return known;
    const kept = detach(string);
    this.indexes.set(kept, this.strings.length);
    return this.strings.push(kept) - 1;
  }
}

const EMPTY_LIST = 0;

/** Lists of integers, end to end, each behind its length. */
export class ListPool {
  private used: number;

  constructor(private integers: Int32Array = new Int32Array(1)) {
    this.used = integers.length;
  }

  at(start: number): number[] {
    const list = new Array<number>(this.integers[start] ?? 0);
    for (let at = 0; at < list.length; at++) list[at] = this.integers[start + 1 + at] ?? 0;
    return list;
  }

  /** Gives the list's start. */
  add(list: readonly number[]): number {
    if (list.length === 0) return EMPTY_LIST;
    const start = this.used;
    this.used += 1 + list.length;
    if (this.used > this.integers.length) {
      const larger = new Int32Array(this.used * 2);
      larger.set(this.integers);
      this.integers = larger;
    }
    this.integers[start] = list.length;
    for (let at = 0; at < list.length; at++) this.integers[start + 1 + at] = list[at] ?? 0;
    return start;
  }

  copy(): Int32Array {
    return this.integers.slice(0, this.used);
  }
}

/** What a table's cells point into. */
export interface Pools {
  texts: StringPool;
  words: StringPool;
  lists: ListPool;
}
