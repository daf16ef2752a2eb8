const BATCH = 4096;

/** Puts a text together. A million parts that waited for one join would take more memory than their text. */
export class TextParts {
  private joined = '';
  private batch: string[] = [];

  add(part: string): void {
    if (this.batch.push(part) < BATCH) return;
    this.joined += this.batch.join('');
    this.batch = [];
  }

  text(): string {
    return this.joined + this.batch.join('');
  }
}
