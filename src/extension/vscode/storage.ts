import { type ExtensionContext, FileSystemError, type Memento, Uri, env, window, workspace } from 'vscode';
import type { Files } from '../storage/files';
import type { Shelf, StorageTrouble } from '../storage/shelf';

export function shelfIn(memento: Memento, key: string): Shelf {
  return { get: () => memento.get(key), set: (value) => memento.update(key, value) };
}

/** A name for this globalState. Profiles and browsers share the extension's folder, but each has records of its own. */
export async function profileName({ globalState }: ExtensionContext, fresh: string): Promise<() => string> {
  // If this write fails, the editor still holds the value, and it goes out with the next.
  if (!globalState.get('profile')) await globalState.update('profile', fresh).then(undefined, () => undefined);
  const first = globalState.get('profile', fresh);
  return () => globalState.get('profile', first);
}

export function filesIn(folder: () => Uri): Files {
  const at = (path: string): Uri => Uri.joinPath(folder(), path);
  const ifMissing =
    <Value>(value: Value) =>
    (error: unknown): Value => {
      if (error instanceof FileSystemError && error.code === 'FileNotFound') return value;
      throw error;
    };
  const { fs } = workspace;
  return {
    read: async (path) => fs.readFile(at(path)).then((bytes) => new TextDecoder().decode(bytes), ifMissing(undefined)),
    write: async (path, text) => fs.writeFile(at(path), new TextEncoder().encode(text)),
    list: async (path) => fs.readDirectory(at(path)).then((entries) => entries.map(([name]) => name), ifMissing([])),
    remove: async (path) => fs.delete(at(path)).then(undefined, ifMissing(undefined)),
  };
}

/** Tells the player of each kind of trouble once. */
export function storageTrouble(folder: Uri, log: (what: string, cause: unknown) => void): StorageTrouble {
  const told = new Set<keyof StorageTrouble>();
  const tellOnce = (kind: keyof StorageTrouble, message: string, ...buttons: string[]): Thenable<unknown> => {
    if (told.has(kind)) return Promise.resolve();
    told.add(kind);
    return window.showWarningMessage(message, ...buttons);
  };
  return {
    async setAside(name, data) {
      const file = Uri.joinPath(folder, `damaged-${name}-${Date.now()}.json`);
      await workspace.fs.writeFile(file, new TextEncoder().encode(JSON.stringify(data, undefined, 2)));
      const message = `Some of FreeCell's stored data was damaged. What could be read is kept, and the original is in ${file.fsPath}`;
      void tellOnce('setAside', message, 'Open File').then((chosen) => chosen && window.showTextDocument(file));
    },
    newerVersion() {
      const advice = `Update FreeCell in ${env.appName} to use it. Until then you can play, but not all is saved.`;
      void tellOnce('newerVersion', `FreeCell found data from a newer version and leaves it untouched. ${advice}`);
    },
    writeFailed(error) {
      log('A write failed', error);
      void tellOnce('writeFailed', `FreeCell could not save. Play goes on, and it will try again. ${error}`);
    },
  };
}
