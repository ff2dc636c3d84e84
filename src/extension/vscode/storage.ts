import { type Memento, Uri, env, window, workspace } from 'vscode';
import type { Shelf, StorageTrouble } from '../storage/shelf';

export function shelfIn(memento: Memento, key: string): Shelf {
  return { get: () => memento.get(key), set: (value) => memento.update(key, value) };
}

/** Tells the player of each kind of trouble once. */
export function storageTrouble(folder: Uri): StorageTrouble {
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
      void tellOnce('writeFailed', `FreeCell could not save. Play goes on, and it will try again. ${error}`);
    },
  };
}
