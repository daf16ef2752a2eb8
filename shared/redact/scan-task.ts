import { cumsum, groups } from 'd3-array';
import { detach } from '../base/detach';
import { CUT_LINE } from '../http/printout';
import { STAMP_AND_LEVEL } from '../parse/header';
import { withWholeLines } from '../parse/whole-lines';
import { countLineBreaks, lineEnd, lineStarts } from './chars';
import { lastAtOrBefore } from '../base/sorted';
import { BREAK } from './decode/decoded-text';
import { detectorFor, type Detector, type Sighting } from './detect/detect';
import type { Task } from './job-queue';
import type { Entry, UserRules } from './model';
import { packEntries, unpackEntries, type PackedEntries } from './packed-entries';
import { betweenDocuments, inParts } from './parts';
import { LONGEST_CUT_LINE, type Passage } from './passages';
import type { SurroundedBlock } from './surroundings';

const ALIAS = /REDACTED-[a-z-]+-\d{1,9}/g;
/** With room for the line's prefix, which is no part of a passage. */
const CUT_LENGTH = { least: CUT_LINE + 2000, most: LONGEST_CUT_LINE };
const PLUGIN_LINE = new RegExp(`${STAMP_AND_LEVEL.source} +(?:provider|plugin)\\.[^\\s:]{1,200}: `);

/** A block as it stands, or the passages that were put together from one. */
export type ScanJob = SurroundedBlock | Passage[];

export interface ScanResult {
  sightings: Omit<Entry, 'alias'>[];
  /** Of an earlier redaction. */
  aliases: string[];
  /** Something in the block only makes sense with its records put together. */
  spansRecords: boolean;
}

type PackedScan = Omit<ScanResult, 'sightings'> & { sightings: PackedEntries };

export function jobScanner(rules: UserRules): (job: ScanJob) => ScanResult {
  const detector = detectorFor(rules);
  return (job) => (Array.isArray(job) ? scanPassages(job, detector) : scanBlock(job, detector));
}

export const SCAN_TASK: Task<UserRules, ScanJob, PackedScan> = {
  name: 'scan',
  prepare(rules) {
    const scan = jobScanner(rules);
    return (job) => {
      const result = scan(job);
      return { ...result, sightings: packEntries(result.sightings) };
    };
  },
};

export function unpackScan(packed: PackedScan): ScanResult {
  return { ...packed, sightings: unpackEntries(packed.sightings) };
}

function scanBlock(surrounded: SurroundedBlock, detector: Detector): ScanResult {
  const results = Array.from(inParts(surrounded, betweenDocuments), (part) => scanPart(part, detector));
  if (results.length === 1) return results[0] as ScanResult;
  return {
    sightings: results.flatMap(({ sightings }) => sightings),
    aliases: results.flatMap(({ aliases }) => aliases),
    spansRecords: results.some(({ spansRecords }) => spansRecords),
  };
}

function scanPart({ before, block, after }: SurroundedBlock, detector: Detector): ScanResult {
  const parts = [before, block.text, after];
  // A terminal's cut would pass for the end of a value.
  const [head = '', own = '', tail = ''] =
    block.wrapWidth === null
      ? parts.map(withoutCutLines)
      : parts.map((text) => withWholeLines(text, block.wrapWidth));
  const text = head + own + tail;
  const [firstLine, lineAt] = [block.firstLine - countLineBreaks(head), lineFinder(text)];
  const list = new SightingList((offset) => firstLine + lineAt(offset));
  const { spansRecords } = detector.detect(text, null, (sighting) => {
    if (sighting.offset >= head.length && sighting.offset < head.length + own.length) list.add(sighting);
  });
  return {
    sightings: list.sightings,
    aliases: [...new Set(block.text.match(ALIAS))].map(detach),
    spansRecords: spansRecords || block.wrapWidth !== null || own.length < block.text.length,
  };
}

function scanPassages(passages: Passage[], detector: Detector): ScanResult {
  const sightings = groups(passages, ({ endpoint }) => endpoint?.name).flatMap(([, alike]) =>
    scanTogether(alike, detector),
  );
  return { sightings, aliases: [], spansRecords: false };
}

/** Most passages take less time to read than a reading takes to start. These have the same endpoint. */
function scanTogether(passages: Passage[], detector: Detector): ScanResult['sightings'] {
  const text = passages.map((passage) => passage.text).join(BREAK);
  const starts = cumsum([0, ...passages.map((passage) => passage.text.length + BREAK.length)]);
  const lineAt = lineFinder(text);
  const list = new SightingList((offset) => {
    const index = lastAtOrBefore(passages.length, offset, (at) => starts[at] ?? 0);
    return (passages[index]?.line ?? 0) + lineAt(offset) - lineAt(starts[index] ?? 0);
  });
  detector.detect(text, passages[0]?.endpoint ?? null, (sighting) => list.add(sighting));
  return list.sightings;
}

/** Gives the number of line breaks before an offset. Most texts are never asked about. */
function lineFinder(text: string): (offset: number) => number {
  let starts: number[] | undefined;
  return (offset) => lastAtOrBefore((starts ??= lineStarts(text)).length, offset, (at) => starts?.[at] ?? 0);
}

/** The sightings of one text, with their lines. An account id can stand in every line, and is listed once. */
class SightingList {
  readonly sightings: ScanResult['sightings'] = [];
  private readonly latest = new Map<string, Omit<Entry, 'alias'>>();

  constructor(private readonly lineAt: (offset: number) => number) {}

  add({ value, kind, reason, everywhere, sites, offset }: Sighting): void {
    const earlier = this.latest.get(value);
    if (earlier?.kind === kind && earlier.everywhere && sites.length === 0) return;
    const sighting = { value, kind, reason, everywhere, sites, line: this.lineAt(offset) };
    this.latest.set(value, sighting);
    this.sightings.push(sighting);
  }
}

/** A plugin's line that was cut at 64 KiB is read once, in its passage, where its documents and values are whole. */
function withoutCutLines(text: string): string {
  let kept = '';
  let copied = 0;
  for (let start = 0; start + CUT_LENGTH.least < text.length;) {
    const skipTo = text.lastIndexOf('\n', start + CUT_LENGTH.least) + 1;
    if (skipTo > start) {
      start = skipTo;
      continue;
    }
    const line = text.slice(start, lineEnd(text, start));
    const isCut = line.length <= CUT_LENGTH.most && PLUGIN_LINE.test(line);
    // The passage has a line without its colours and trailing spaces, which could leave it too short to be read.
    if (isCut && line.trimEnd().length >= CUT_LENGTH.least && !line.includes('\x1b')) {
      kept += `${text.slice(copied, start)}\0`;
      copied = start + line.length;
    }
    start += line.length + 1;
  }
  return kept + text.slice(copied);
}
