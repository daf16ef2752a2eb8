import { createDecipheriv } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'cbor-x/index-no-eval';
import type { App } from './app';

const APP_ID = '00000000-0000-0000-0000-000000000000';
const KINDS = {
  cases: 'case',
  blocks: 'block',
  summaries: 'summary',
  traces: 'trace',
  notes: 'note',
  settings: 'setting',
};

/** The addresses of all rows, and the content of those of one kind. */
function sealedRows(app: App, kind = '') {
  return app.page.evaluate(async (kind) => {
    const result = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    // Chromium never answers the requests of a factory that was garbage collected, so the page keeps it.
    window.storeFactory ??= (await navigator.storageBuckets.open('cases')).indexedDB;
    const database = await result(window.storeFactory.open('walkbench'));
    const table = database.transaction('rows').objectStore('rows');
    const addresses = await result(table.getAllKeys());
    const wanted = addresses.filter((address) => address[1] === kind);
    const rows = await Promise.all(wanted.map((address) => result(table.get(address))));
    database.close();
    return { addresses, rows: rows.map((row) => ({ ...row, ciphertext: new Uint8Array(row.ciphertext) })) };
  }, kind);
}

/** Tests run with no keyring, so a key lies in its file as it is. */
function keyOf(app: App, caseId: string) {
  try {
    return Buffer.from(
      JSON.parse(readFileSync(join(app.profile, 'keys', `${caseId}.json`), 'utf8')).key,
      'base64',
    );
  } catch {
    return null;
  }
}

/** The rows of one kind, read and decrypted past the app's own code. Typed arrays are left out. */
export async function storedRows(app: App, table: keyof typeof KINDS): Promise<Record<string, unknown>[]> {
  const { rows } = await sealedRows(app, KINDS[table]);
  const values = rows.flatMap(({ caseId, kind, key, iv, ciphertext }) => {
    const secret = keyOf(app, caseId);
    if (!secret) return [];
    const cipher = createDecipheriv('aes-256-gcm', secret, iv);
    cipher.setAAD(Buffer.from([caseId, kind, key].join())).setAuthTag(ciphertext.subarray(-16));
    return [decode(Buffer.concat([cipher.update(ciphertext.subarray(0, -16)), cipher.final()]))];
  });
  return JSON.parse(JSON.stringify(values, (_, value) => (ArrayBuffer.isView(value) ? undefined : value)));
}

/** Of whatever has a row or a key. */
export async function storedCaseIds(app: App) {
  const withRows = (await sealedRows(app)).addresses.map(([caseId]) => caseId);
  const withKeys = readdirSync(join(app.profile, 'keys')).map((name) => name.split('.')[0]);
  return [...new Set([...withRows, ...withKeys])].filter((id) => id !== APP_ID);
}

/** Those of the texts that any file of the profile holds, in either of the encodings that Chromium writes. */
export function readableInProfile(app: App, texts: string[]) {
  const files = readdirSync(app.profile, { recursive: true }).flatMap((name) => {
    const path = join(app.profile, name);
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? [readFileSync(path)] : [];
  });
  return texts.filter((text) =>
    files.some((bytes) => bytes.includes(text) || bytes.includes(text, 'utf16le')),
  );
}
