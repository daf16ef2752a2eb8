import type { SourceFacts } from '../../shared/ipc/import-messages';
import { oneSource, sourcesOf, type LeftOut, type Source } from '../../shared/case/sources';
import type { RunHeading } from '../../shared/case/stored-run';

/** No parser has this version, so a case that has it is traced again when it is next opened. */
export const NOT_TRACED = -1;

/** One or more imported logs. It needs nothing outside the database, so it outlives its files. */
export interface Case extends Omit<SourceFacts, 'sha256'> {
  id: string;
  name: string;
  createdAt: number;
  status: 'importing' | 'following' | 'adding' | 'ready';
  sourceName: string;
  /** Of the source file's bytes; null until all of them have been read. */
  sha256: string | null;
  lines: number;
  /** The size of the log's text. */
  bytes: number;
  storedBytes: number;
  /** The version of the parser that made the stored traces and block summaries. */
  traceVersion: number;
  runs: RunHeading[];
  /** Where each source starts. Absent in a case that is one file. */
  files?: Pick<Source, 'name' | 'firstLine'>[];
  leftOut?: LeftOut;
  /** Set for a log that Walkbench had exported before it was imported here. */
  copy?: 'sanitized' | 'anonymized';
}

/** What a case is made of, as the screen may show it. */
export interface Outline {
  /** Empty while an import has not yet yielded a run. */
  runs: RunHeading[];
  sources: Source[];
  leftOut: LeftOut;
}

/** Its scan ends once all of it is stored. A followed log, which has no end, is scanned again as it grows. */
export function isBeingImported({ status }: Pick<Case, 'status'>): boolean {
  return status === 'importing' || status === 'adding';
}

/** The last run of a followed log is running until the log shows how it ended. */
export function runsOfCase({ runs, status }: Pick<Case, 'runs' | 'status'>): RunHeading[] {
  const last = runs.at(-1);
  const isOpen = last?.outcome === 'unfinished' || last?.outcome === 'unknown';
  return status === 'following' && isOpen ? runs.with(-1, { ...last, outcome: 'running' }) : runs;
}

export function sourcesOfCase({ name, lines, files }: Pick<Case, 'name' | 'lines' | 'files'>): Source[] {
  if (!files) return oneSource(name, lines);
  const begun = files.filter(({ firstLine }) => firstLine <= lines);
  return sourcesOf(
    begun.map(({ name, firstLine }, at) => ({
      name,
      lineCount: (begun[at + 1]?.firstLine ?? lines + 1) - firstLine,
    })),
  );
}
