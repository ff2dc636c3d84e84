import { Uri, window, workspace } from 'vscode';

export function fileName({ path }: Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export async function readText(file: Uri): Promise<string> {
  return new TextDecoder().decode(await workspace.fs.readFile(file));
}

/** Asks where, and writes the text there. Nothing if the player cancels. */
export async function saveText(
  name: string,
  filters: Record<string, string[]>,
  text: string,
): Promise<Uri | undefined> {
  const folder = workspace.workspaceFolders?.[0]?.uri;
  const file = await window.showSaveDialog({ defaultUri: folder && Uri.joinPath(folder, name), filters });
  if (file) await workspace.fs.writeFile(file, new TextEncoder().encode(text));
  return file;
}
