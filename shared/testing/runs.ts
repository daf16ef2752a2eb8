import { blocksOf } from '../parse/cut-blocks';
import { TraceBuilder } from '../trace/builder';
import type { Run } from '../trace/model';
import { fixtureText } from './fixtures';

export function runsOf(text: string, blockChars?: number): Run[] {
  const builder = new TraceBuilder();
  return [...blocksOf(text, blockChars).flatMap((block) => builder.push(block)), ...builder.end()];
}

/** The last run of a text. */
export const runOf = (text: string): Run => runsOf(text).at(-1)!;

export const fixtureRun = (name: string): Run => runOf(fixtureText(name));
