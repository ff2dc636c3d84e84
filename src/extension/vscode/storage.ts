// Connects storage to the editor's globalState, workspaceState and file system.
import { type ExtensionContext, FileSystemError, Uri, env, window, workspace } from 'vscode';
import { hashText } from '../../engine/shuffle';
import { t } from '../../words/t';
import { type Files, type StorageTrouble, type StorePorts, systemClock } from '../storage/ports';

type Log = (what: string, cause: unknown) => void;

const MOST_DAMAGED_FILES = 10;

/** `session` is a random name for this window. */
export async function storePorts(context: ExtensionContext, session: string, log: Log): Promise<StorePorts> {
  const { globalState, workspaceState, globalStorageUri } = context;
  // Profiles and browsers share the extension's folder, but each has its own globalState, and so a folder of its own.
  // If this write fails, the editor keeps the value in memory and stores it with the next write.
  if (!globalState.get('profile')) await globalState.update('profile', session).then(undefined, () => undefined);
  const first = globalState.get('profile', session);
  // Two windows that start together both write a name, and only one is kept. So the name is read again at each use.
  const profile = (): string => globalState.get('profile', first);
  const folder = (): Uri => Uri.joinPath(globalStorageUri, profile());
  const createdAt = await creationTime(folder()).catch(() => 0);
  return {
    globalState,
    workspaceState,
    files: filesIn(folder),
    clock: systemClock,
    trouble: storageTrouble(globalStorageUri, log),
    session,
    get writer() {
      return writerName([env.machineId, folder().path, createdAt].join(' '));
    },
  };
}

/**
 * The name is computed from the profile's location, and never stored, so that a copy of the profile gets another name.
 * A copied home folder has the same machine id and path, which is why the folder's creation time is part of it.
 */
function writerName(place: string): string {
  return hashText(place).toString(36);
}

async function creationTime(folder: Uri): Promise<number> {
  try {
    return (await workspace.fs.stat(folder)).ctime;
  } catch {
    await workspace.fs.createDirectory(folder);
    return (await workspace.fs.stat(folder)).ctime;
  }
}

function filesIn(folder: () => Uri): Files {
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
function storageTrouble(folder: Uri, log: Log): StorageTrouble {
  const files = filesIn(() => folder);
  const told = new Set<keyof StorageTrouble>();
  const tellOnce = (kind: keyof StorageTrouble, message: string, ...buttons: string[]): Thenable<unknown> => {
    if (told.has(kind)) return Promise.resolve();
    told.add(kind);
    return window.showWarningMessage(message, ...buttons);
  };
  return {
    async setAside(kind, data) {
      const text = JSON.stringify(data, undefined, 2);
      // The name is a hash of the content, so the same damage never adds a second file.
      const name = `damaged-${kind}-${hashText(text).toString(36)}.json`;
      await files.write(name, text);
      const others = (await files.list('')).filter((other) => other.startsWith('damaged-') && other !== name);
      for (const other of others.slice(MOST_DAMAGED_FILES - 1)) await files.remove(other);
      const file = Uri.joinPath(folder, name);
      const message = t(
        "Some of FreeCell's stored data was damaged. What could be read is kept, and the original is in {file}.",
        {
          file: file.fsPath,
        },
      );
      void tellOnce('setAside', message, t('Open File')).then((chosen) => chosen && window.showTextDocument(file));
    },
    newerVersion() {
      const message = t(
        'FreeCell found data from a newer version and leaves it untouched. Update FreeCell in {editor} to use it. Until then you can play, but not all is saved.',
        { editor: env.appName },
      );
      void tellOnce('newerVersion', message);
    },
    writeFailed(error) {
      log('A write failed', error);
      const message = t('FreeCell could not save. Play goes on, and it will try again. {cause}', {
        cause: String(error),
      });
      void tellOnce('writeFailed', message);
    },
  };
}
