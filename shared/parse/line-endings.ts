const SAMPLE_CHARS = 64 * 1024;

/**
 * Turns CRLF into LF. A lone CR ends a line only in a file that starts with no LF at all: elsewhere it is a
 * progress bar's, and counting it would put our line numbers out of step with every other tool's.
 */
export class LineEndings {
  private held = '';
  private pattern: RegExp | null = null;

  push(chunk: string): string {
    const text = this.held + chunk;
    const undecided = !this.pattern && text.length < SAMPLE_CHARS && !text.includes('\n');
    let end = undecided ? 0 : text.length;
    // The LF that completes a CR may come with the next chunk.
    while (end > 0 && text.length - end < 2 && text[end - 1] === '\r') end--;
    this.held = text.slice(end);
    return undecided ? '' : this.convert(text.slice(0, end));
  }

  end(): string {
    return this.convert(this.held);
  }

  private convert(text: string): string {
    this.pattern ??= text.slice(0, SAMPLE_CHARS).includes('\n') ? /\r\r?\n/g : /\r\r?\n|\r/g;
    return text.includes('\r') ? text.replace(this.pattern, '\n') : text;
  }
}
