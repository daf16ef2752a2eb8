import { oneAtATime } from '../../../shared/base/one-at-a-time';
import { Refusal } from '../../../shared/base/refusal';
import type { BlockSummary } from '../../../shared/case/block-summary';
import type { Note } from '../../../shared/case/note';
import type { PackedText } from '../../../shared/case/pack-block';
import type { StoredRun } from '../../../shared/case/stored-run';
import type { Block } from '../../../shared/parse/block';
import type { Case } from '../../common/case';
import type { ReviewIndex, ReviewRow } from '../secrets/review';
import { rowsUnder, sealedRows, type Address } from './database';
import { seal, unseal, type Sealed } from './sealing';

/** A block that was stored in format 1 or 2 stays as it is: UTF-8 in raw deflate. */
interface DeflatedText {
  codec?: undefined;
  packed: Uint8Array<ArrayBuffer>;
}

export type PackedBlock = Omit<Block, 'text'> & (PackedText | DeflatedText);

/** All that a case keeps, by kind of row. A key is stored unencrypted. */
interface Kinds {
  case: { key: 0; value: Case };
  block: { key: number; value: PackedBlock };
  /** Apart from the blocks, because a row is read whole. */
  summary: { key: number; value: BlockSummary };
  trace: { key: number; value: StoredRun['columns'] };
  note: { key: string; value: Note };
  /** `basis` is all that the count depends on. */
  review: { key: 0; value: { basis: string; index: ReviewIndex } };
  'review-page': { key: number; value: ReviewRow[] };
  setting: { key: string; value: unknown };
}

type Kind = keyof Kinds;
type KeyOf<K extends Kind> = Kinds[K]['key'];
type ValueOf<K extends Kind> = Kinds[K]['value'];

export type Entry = { [K in Kind]: { kind: K } & Kinds[K] }[Kind];

/** What another worker needs to make a `Vault` of its own. The key's bytes cannot be read from it. */
export interface CaseAccess {
  caseId: string;
  key: CryptoKey;
}

export const caseIsGone = (): Refusal => new Refusal('This case is no longer stored.');

/** One case's rows, and the only way to the database: whatever passes is encrypted under that case's key. */
export class Vault {
  private readonly inTurn = oneAtATime();
  private isClosed = false;

  constructor(readonly access: CaseAccess) {}

  async get<K extends Kind>(kind: K, key: KeyOf<K>): Promise<ValueOf<K> | undefined> {
    return (await this.getMany(kind, [key]))[0];
  }

  /** In one transaction, which costs less than one for each. */
  async getMany<K extends Kind>(kind: K, keys: KeyOf<K>[]): Promise<(ValueOf<K> | undefined)[]> {
    const rows = await (await sealedRows()).bulkGet(keys.map((key) => this.address(kind, key)));
    return Promise.all(rows.map(async (row) => row && this.unseal(kind, row)));
  }

  /** In the order of their keys. */
  async all<K extends Kind>(kind: K): Promise<ValueOf<K>[]> {
    const rows = await rowsUnder(await sealedRows(), this.access.caseId, kind).toArray();
    return Promise.all(rows.map((row) => this.unseal(kind, row)));
  }

  async count(kind: Kind): Promise<number> {
    return rowsUnder(await sealedRows(), this.access.caseId, kind).count();
  }

  /** All of them or none. Writes reach the database in the order of the calls. */
  put(...entries: Entry[]): Promise<void> {
    const { caseId, key: secret } = this.access;
    const sealing = Promise.all(
      entries.map(async ({ kind, key, value }) => {
        return { caseId, kind, key, ...(await seal(secret, this.address(kind, key).join(), value)) };
      }),
    );
    // A failure is thrown when its turn comes.
    sealing.catch(() => {});
    return this.inTurn(async () => {
      const [table, rows] = await Promise.all([sealedRows(), sealing]);
      if (this.isClosed) throw caseIsGone();
      await table.db.transaction('rw', table, () => table.bulkPut(rows));
    });
  }

  remove<K extends Kind>(kind: K, key: KeyOf<K>): Promise<void> {
    return this.inTurn(async () => (await sealedRows()).delete(this.address(kind, key)));
  }

  removeAll(kind: Kind): Promise<void> {
    return this.inTurn(
      async () => void (await rowsUnder(await sealedRows(), this.access.caseId, kind).delete()),
    );
  }

  /** Makes all work on the case fail at its next read or write. */
  close(): void {
    this.isClosed = true;
  }

  private address(kind: Kind, key: Address[2]): Address {
    return [this.access.caseId, kind, key];
  }

  private async unseal<K extends Kind>(kind: K, row: Sealed & { key: Address[2] }): Promise<ValueOf<K>> {
    if (this.isClosed) throw caseIsGone();
    return unseal(this.access.key, this.address(kind, row.key).join(), row);
  }
}
