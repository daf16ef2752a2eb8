import { Dexie, type Table } from 'dexie';
import type { Sealed } from './sealing';

/** Where a row lies. These three are stored unencrypted, so none may hold anything of a log. */
export type Address = [caseId: string, kind: string, key: string | number];

interface SealedRow extends Sealed {
  caseId: string;
  kind: string;
  key: string | number;
}

/** The part of the Storage Buckets API that is used here, which TypeScript's library lacks. */
declare const navigator: {
  storageBuckets: {
    open(
      name: string,
      options: { persisted: boolean; durability: 'strict' },
    ): Promise<{ indexedDB: IDBFactory }>;
  };
};

/** The profile format in which the table last changed. */
const TABLE_VERSION = 2;

let opened: Promise<Table<SealedRow, Address>> | undefined;

/** The profile's only table. Go through a `Vault`, which encrypts. */
export function sealedRows(): Promise<Table<SealedRow, Address>> {
  return (opened ??= open());
}

/** A bucket has files of its own, so that those of the unencrypted format 1 can be removed whole. */
async function open(): Promise<Table<SealedRow, Address>> {
  const { indexedDB } = await navigator.storageBuckets.open('cases', {
    persisted: true,
    durability: 'strict',
  });
  const options = {
    indexedDB,
    IDBKeyRange,
    chromeTransactionDurability: 'strict',
    cache: 'disabled',
  } as const;
  const database = new Dexie('walkbench', options);
  database.version(TABLE_VERSION).stores({ rows: '[caseId+kind+key], caseId' });
  await database.open();
  return database.table('rows');
}

/** The rows whose address starts so. */
export function rowsUnder<Row, Key>(table: Table<Row, Key>, ...start: string[]): Dexie.Collection<Row, Key> {
  return table.where(':id').between([...start, Dexie.minKey], [...start, Dexie.maxKey]);
}
