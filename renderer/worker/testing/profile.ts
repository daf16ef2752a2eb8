import 'fake-indexeddb/auto';
import { vi } from 'vitest';

// Stands in for the browser's storage bucket, and for the page and the main process behind it.

const { keys, locked } = vi.hoisted(() => ({ keys: new Map(), locked: new Set() }));
/** The main process's keys, and the ids whose keys its keyring refuses. */
export const desktopKeys = { keys, locked };

const bucket = { indexedDB: new IDBFactory() };
vi.stubGlobal('navigator', { storageBuckets: { open: async () => bucket } });

// Node 20 lacks it.
ArrayBuffer.prototype.transfer = function () {
  return structuredClone(this, { transfer: [this] });
};

vi.mock('../page', () => ({
  connect() {},
  page: {
    caseChanged() {},
    caseScanned() {},
    desktop: {
      openProfile: async () => ({
        hasKeyring: locked.size === 0,
        hasFormat1Database: (await indexedDB.databases()).length > 0,
        keys: [...keys].map(([id, key]) => ({ id, key: locked.has(id) ? null : key })),
      }),
      createKey: async (id) => keys.set(id, crypto.getRandomValues(new Uint8Array(32))).get(id),
      destroyKey: async (id) => void keys.delete(id),
      removeFormat1Database() {},
      forgetFile() {},
      freeBytes: async () => Infinity,
    },
  },
}));
