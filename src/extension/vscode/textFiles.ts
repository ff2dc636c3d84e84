import { Uri, window, workspace } from 'vscode';
import type { Host } from './host';

type Filters = Record<string, string[]>;

export function fileName({ path }: Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export async function readText(file: Uri): Promise<string> {
  return new TextDecoder().decode(await workspace.fs.readFile(file));
}

/** The file that a command was given, or else the one that the player chooses. */
export async function fileToOpen(host: Host, argument: unknown, filters: Filters): Promise<Uri | undefined> {
  if (argument instanceof Uri) return argument;
  return (await host.prompt(() => window.showOpenDialog({ filters })))?.[0];
}

/** Asks where to save. Nothing if the player cancels. */
export function fileToSave(host: Host, name: string, filters: Filters): Promise<Uri | undefined> {
  const folder = workspace.workspaceFolders?.[0]?.uri ?? homeFolder();
  return host.prompt(() => window.showSaveDialog({ defaultUri: Uri.joinPath(folder, name), filters }));
}

export async function writeText(file: Uri, text: string): Promise<void> {
  await workspace.fs.writeFile(file, new TextEncoder().encode(text));
}

/** A dialog takes a name only as part of a path. A browser has no home folder, and uses the name alone. */
function homeFolder(): Uri {
  const { env } = (globalThis as { process?: { env?: Partial<Record<string, string>> } }).process ?? {};
  return Uri.file(env?.USERPROFILE ?? env?.HOME ?? '/');
}
