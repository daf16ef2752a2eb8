import { z } from 'zod';
import type { Finding } from '../diagnose/model';

export const SEVERITIES = ['info', 'warning', 'error'] as const;

const line = z.int().positive();
const lines = z.object({ first: line, last: line }).refine(({ first, last }) => first <= last);

/** Every anchor has source lines, so that a note stays put when a better parser rebuilds the trace. */
const anchorSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lines'), lines }),
  z.object({ kind: z.literal('span'), lines, address: z.string() }),
  z.object({ kind: z.literal('exchange'), lines }),
  z.object({ kind: z.literal('time'), lines, startMs: z.number(), endMs: z.number() }),
]);
export type Anchor = z.infer<typeof anchorSchema>;

/** Names a finding without any text from the log, so it is the same before and after redaction. */
export const findingKeySchema = z.string().regex(/^[\w-]+@\d+$/);

export function findingKey(finding: Pick<Finding, 'kind' | 'line'>): string {
  return `${finding.kind}@${finding.line}`;
}

/** A note without text is a bookmark. */
export const noteSchema = z.object({
  id: z.string(),
  anchor: anchorSchema,
  text: z.string(),
  tags: z.array(z.string()),
  severity: z.enum(SEVERITIES),
  createdAt: z.number(),
  /** The finding that the note was promoted from. */
  finding: findingKeySchema.optional(),
});
export type Note = z.infer<typeof noteSchema>;

export function inLogOrder(notes: readonly Note[]): Note[] {
  return notes.toSorted((a, b) => a.anchor.lines.first - b.anchor.lines.first || a.createdAt - b.createdAt);
}
