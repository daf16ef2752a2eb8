import { ownWords, stillSanitized, type SanitizedText } from '../base/sanitized-text';
import { lastLineOf } from '../parse/block';
import { frameRecords } from '../parse/frame';
import type { SanitizedLog } from '../redact/model';

/** A sink copies what it is given, and one line can be tens of megabytes. */
const PIECE_CHARS = 2 * 1024 * 1024;

/**
 * The log, or only the records on the given lines, which must be in order. They are picked after sanitizing,
 * which needs the lines around a value.
 */
export async function* writeLog(
  sanitized: SanitizedLog,
  lines: readonly number[] | null,
): AsyncGenerator<SanitizedText> {
  let next = 0;
  let endsLine = true;
  for await (const block of sanitized.blocks()) {
    // A source may lack its last line break, and the next must not run on from it.
    if (!endsLine) yield ownWords`\n`;
    endsLine = true;
    if (!lines) {
      yield* inPieces(block.text);
      endsLine = block.text.endsWith('\n');
      continue;
    }
    const from = next;
    while ((lines[next] ?? Infinity) <= lastLineOf(block)) next++;
    if (next === from) continue;
    const records = frameRecords(block);
    const indices = new Set(lines.slice(from, next).map((line) => records.indexOfLine(line)));
    endsLine = block.text.endsWith('\n') || !indices.has(records.count - 1);
    for (const at of indices)
      yield stillSanitized(block.text.slice(records.offset(at), records.offset(at + 1)));
  }
}

function* inPieces(text: SanitizedText): Generator<SanitizedText> {
  for (let start = 0, end; start < text.length; start = end) {
    end = start + PIECE_CHARS;
    // Half of a surrogate pair cannot be written as UTF-8.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    yield stillSanitized(text.slice(start, end));
  }
}
