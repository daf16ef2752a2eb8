import type { CaseManifest } from '../case/manifest';
import type { PackedText } from '../case/pack-block';
import type { LeftOut } from '../case/sources';
import type { StoredRun } from '../case/stored-run';
import type { BlockSummary } from '../case/block-summary';

export interface SourceFacts {
  sourceBytes: number;
  sha256: string;
  /** A plain file on disk, which more lines can be added to. */
  followable: boolean;
}

/** From the import worker to the store. A block or run replaces any earlier one of its index. */
export type ImportMessage =
  | {
      kind: 'block';
      index: number;
      summary: BlockSummary;
      wrapWidth: number | null;
      /** Absent in a case of one file. */
      file?: { source: number; name: string };
      text: PackedText;
      /** How much of the file has been read. */
      bytesRead: number;
    }
  | { kind: 'run'; index: number; run: StoredRun }
  | { kind: 'manifest'; manifest: Pick<CaseManifest, 'notes' | 'dismissed'> & Partial<CaseManifest> }
  | { kind: 'left-out'; leftOut: LeftOut }
  | { kind: 'source'; source: SourceFacts }
  | { kind: 'done'; ending: ImportEnding }
  | { kind: 'failed'; message: string };

/** What had become of the file when the reading ended. */
export type ImportEnding = 'complete' | 'recent' | 'removed' | 'rewritten';

/** From the store to the import worker: how many more messages are stored, or that following should end. */
export type StoreMessage = { kind: 'stored'; count: number } | { kind: 'stop' };
