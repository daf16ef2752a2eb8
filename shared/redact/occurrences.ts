import { stillSanitized, type SanitizedText } from '../base/sanitized-text';
import { detach } from '../base/detach';
import { rememberEach } from '../base/remember-each';
import type { BlockSource } from '../parse/block';
import { countLineBreaks } from './chars';
import { blocksWithHits } from './hits/block-hits';
import { HitFinder, merged, type Hit } from './hits/hit-finder';
import type { HelperThread } from './job-queue';
import type { Entry, Inventory, Mask } from './model';
import { KINDS } from './removals';
import { rewrite } from './rewrite';
import type { SurroundedBlock } from './surroundings';

const CONTEXT = 160;
const SHOWN = { before: 44, after: 28 };
/** The time, level and plugin of a record, which are the same for every row. */
const RECORD_PREFIX = /^.*(?:\[[A-Z]{4,5}\] +|_v\d[\w.-]*: |"@message":")|^ *\| /;

/** Where a value occurs in a log, in any spelling. */
export interface Occurrences {
  entry: Entry;
  /** The entry's reason, whose key may itself be a value that was found. */
  reason: SanitizedText;
  count: number;
  firstLine: number;
  /** The text around the first occurrence, in which every value that was found is already its alias. */
  before: SanitizedText;
  after: SanitizedText;
}

/** The entries that occur on their own, by kind and then by line. One that only ever lies inside another is left out. */
export function countOccurrences(
  log: BlockSource,
  { entries }: Inventory,
  helper?: HelperThread,
): Promise<Occurrences[]> {
  const finder = new HitFinder(entries);
  return occurrencesIn(blocksWithHits(log.blocks(), finder, helper), (text) =>
    stillSanitized(rewrite(text, merged(finder.find(text)))),
  );
}

/** `mask` is for the reasons. Every value in the blocks must be a hit, or gone already. */
export async function occurrencesIn(
  blocks: AsyncIterable<[SurroundedBlock, Hit[]]>,
  mask: Mask,
): Promise<Occurrences[]> {
  const found = new Map<Entry, Occurrences>();
  const maskedReason = rememberEach(mask);
  for await (const [{ block }, hits] of blocks) {
    const { text } = block;
    const counted = { line: block.firstLine, offset: 0 };
    for (const [index, { entry, start, continues }] of hits.entries()) {
      const known = found.get(entry);
      if (known) known.count += Number(!continues);
      if (known || continues) continue;
      counted.line += countLineBreaks(text, counted.offset, start);
      counted.offset = start;
      found.set(entry, {
        entry,
        reason: maskedReason(entry.reason),
        count: 1,
        firstLine: counted.line,
        ...contextOf(text, hits, index),
      });
    }
  }
  return [...found.values()].sort(
    (a, b) => KINDS.indexOf(a.entry.kind) - KINDS.indexOf(b.entry.kind) || a.firstLine - b.firstLine,
  );
}

function contextOf(text: string, hits: Hit[], index: number): Pick<Occurrences, 'before' | 'after'> {
  let before = '';
  for (let at = index; at >= 0 && before.length < CONTEXT; at--) {
    const [earlier, end] = [hits[at - 1], hits[at]?.start ?? 0];
    const start = Math.max(earlier?.end ?? 0, end - CONTEXT);
    before = (start === earlier?.end ? earlier.entry.alias : '') + text.slice(start, end) + before;
  }
  let after = '';
  for (let at = index; at < hits.length && after.length < CONTEXT; at++) {
    const [start, later] = [hits[at]?.end ?? 0, hits[at + 1]];
    const end = Math.min(later?.start ?? text.length, start + CONTEXT);
    after += text.slice(start, end) + (end === later?.start ? later.entry.alias : '');
  }
  return {
    before: stillSanitized(detach(shortBefore(before.slice(before.lastIndexOf('\n') + 1)))),
    after: stillSanitized(detach(shortAfter(after.split('\n', 1).join('')))),
  };
}

/** Without escapes and padding, which only make a line long. */
function plain(text: string): string {
  return text
    .replace(/\\+[nrt]/g, ' ')
    .replace(/\\+"/g, '"')
    .replace(/\s+/g, ' ');
}

/** The last few whole words, which hold the value's key. */
function shortBefore(text: string): string {
  const line = plain(text).replace(RECORD_PREFIX, '').trimStart();
  if (line.length <= SHOWN.before) return line;
  const end = line.slice(-SHOWN.before);
  return `…${/[ ,&{](\S.{7,})$/.exec(end)?.[1] ?? end}`;
}

function shortAfter(text: string): string {
  const line = plain(text)
    .replace(/","@\w+":.*|:? timestamp=.*/, '')
    .trimEnd();
  if (line.length <= SHOWN.after) return line;
  const start = line.slice(0, SHOWN.after);
  return `${/^(.*\S)[ ,&]/.exec(start)?.[1] ?? start}…`;
}
