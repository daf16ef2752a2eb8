import type { App } from './app';

/** The rows of one table, read past the app's own code. Typed arrays are left out. */
export function storedRows(app: App, table: string): Promise<Record<string, unknown>[]> {
  return app.page.evaluate(async (table) => {
    const opening = indexedDB.open('walkbench');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const reading = opening.result.transaction(table).objectStore(table).getAll();
    await new Promise((resolve) => (reading.onsuccess = resolve));
    opening.result.close();
    const rows = reading.result;
    return JSON.parse(JSON.stringify(rows, (_, value) => (ArrayBuffer.isView(value) ? undefined : value)));
  }, table);
}

export async function storedCaseIds(app: App) {
  const tables = ['cases', 'blocks', 'summaries', 'traces', 'notes', 'settings'];
  const rows = (await Promise.all(tables.map((table) => storedRows(app, table)))).flat();
  return [...new Set(rows.map((row) => row.caseId ?? row.id))].filter(Boolean);
}
