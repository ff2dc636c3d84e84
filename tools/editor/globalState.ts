import type { Page } from '@playwright/test';
import { EXTENSION_ID } from './extension';

// In a browser, VS Code keeps all of an extension's globalState as one JSON string in IndexedDB.
const PLACE = { database: 'vscode-web-state-db-global', table: 'ItemTable', key: EXTENSION_ID };

export type GlobalState = Record<string, unknown>;

/** What has reached the database, which is about 100 ms behind the extension: poll for a change. */
export async function readGlobalState(page: Page): Promise<GlobalState> {
  return JSON.parse((await page.evaluate(access, PLACE)) ?? '{}') as GlobalState;
}

/** Replaces the whole state, as another window would. */
export async function writeGlobalState(page: Page, state: GlobalState): Promise<void> {
  await page.evaluate(access, { ...PLACE, replacement: JSON.stringify(state) });
}

/** Runs in the page. Returns the stored string, after replacing it if asked to. */
async function access(place: typeof PLACE & { replacement?: string }): Promise<string | undefined> {
  const { database, table, key, replacement } = place;
  const result = <T>(request: IDBRequest<T>): Promise<T> =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  const connection = await result(indexedDB.open(database));
  const rows = connection.transaction(table, 'readwrite').objectStore(table);
  if (replacement !== undefined) {
    await result(rows.put(replacement, key));
    // Open windows cache the database, and hear of each other's writes on this channel.
    new BroadcastChannel(database).postMessage({ changed: new Map([[key, replacement]]) });
  }
  const stored = (await result(rows.get(key))) as string | undefined;
  connection.close();
  return stored;
}
