// The board beside a text, following its cursor and its edits. The review on the table says which text that is.
import {
  Disposable,
  type FileRenameEvent,
  RelativePattern,
  TabInputText,
  TabInputTextDiff,
  type TextDocument,
  Uri,
  window,
  workspace,
} from 'vscode';
import { nodeAt } from '../../../engine/formats/importGame';
import { describeFault } from '../../../words/faults';
import { sentences, t } from '../../../words/t';
import type { FollowedFile, ReviewEvent } from '../../table/modes/review';
import { showError, showNotice } from '../dialogs';
import type { EditorHost } from '../editorHost';
import { chooseReading } from '../readings';
import { fileName } from '../textFiles';
import { readDocument } from './documents';

const GONE: ReviewEvent = { type: 'textFault', fault: 'gone' };

export async function showOnBoard(host: EditorHost, argument: unknown): Promise<void> {
  const isText = argument instanceof Uri && argument.scheme !== 'webview-panel';
  const document = isText ? await workspace.openTextDocument(argument) : window.activeTextEditor?.document;
  if (!document) return showNotice(t('Open a .freecell file to show it on the board.'));
  const readings = await readDocument(host, document);
  if (!readings) return;
  if (!readings.ok)
    return showError(
      sentences(describeFault(readings.error[0]!), t('The board can show the text once that is mended.')),
    );
  const reading = await chooseReading(host, readings.value);
  if (!reading) return;
  const follows = { uri: document.uri.toString(), name: fileName(document.uri), reading: reading.label };
  await host.openReview({ kind: 'text', dealt: { deal: reading.deal, game: reading.game }, follows });
}

/** Listens to the editor only while the review on the table follows a text. */
export function followTexts(host: EditorHost): Disposable {
  let current: { readonly key: string; readonly listeners: Disposable } | undefined;
  const stopWatching = host.table.watch(({ activeMode }) => {
    const file = activeMode?.kind === 'review' ? activeMode.state.file : undefined;
    // A rename changes the address, and so starts the listeners again.
    const key = file && `${activeMode?.id} ${file.uri}`;
    if (key === current?.key) return;
    current?.listeners.dispose();
    current = file && key ? { key, listeners: follow(host, file) } : undefined;
  });
  return new Disposable(() => {
    stopWatching();
    current?.listeners.dispose();
  });
}

/** The board follows the text while a tab shows it and its file exists. It takes up a text that is opened again. */
function follow(host: EditorHost, file: FollowedFile): Disposable {
  const uri = Uri.parse(file.uri);
  let isListening = true;

  function send(event: ReviewEvent | undefined): void {
    if (event && isListening) host.table.dispatch({ type: 'inMode', kind: 'review', event });
  }
  /** Only a change in the text editor moves the board to the text's cursor. */
  async function update(followsCursor: boolean): Promise<void> {
    const document = await openIfThere(uri);
    const event = document ? await eventFor(host, document, file, followsCursor) : GONE;
    // Closing a text without saving it first reverts it, and that change must not be shown.
    send(hasTab(uri) ? event : GONE);
  }
  function updateIf(changed: Uri, followsCursor = true): void {
    if (changed.toString() === file.uri) void update(followsCursor);
  }
  function followRename({ files }: FileRenameEvent): void {
    const renamed = files.map(({ oldUri, newUri }) => movedTo(uri, oldUri, newUri)).find(Boolean);
    if (renamed) send({ type: 'textRenamed', uri: renamed.toString(), name: fileName(renamed) });
  }

  void update(true);
  const watcher = workspace.createFileSystemWatcher(new RelativePattern(Uri.joinPath(uri, '..'), '*'), false, true);
  return Disposable.from(
    new Disposable(() => (isListening = false)),
    watcher,
    watcher.onDidDelete((deleted) => updateIf(deleted, false)),
    watcher.onDidCreate((created) => updateIf(created, false)),
    workspace.onDidRenameFiles(followRename),
    window.tabGroups.onDidChangeTabs(({ opened, closed }) => opened.length + closed.length > 0 && update(false)),
    window.onDidChangeTextEditorSelection(({ textEditor }) => updateIf(textEditor.document.uri)),
    workspace.onDidChangeTextDocument(({ document }) => updateIf(document.uri)),
  );
}

/** Nothing for a text that has no tab, or whose file has been deleted. */
async function openIfThere(uri: Uri): Promise<TextDocument | undefined> {
  if (!hasTab(uri)) return undefined;
  try {
    if (uri.scheme !== 'untitled') await workspace.fs.stat(uri);
    return await workspace.openTextDocument(uri);
  } catch {
    return undefined;
  }
}

function hasTab(uri: Uri): boolean {
  const inputs = window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ input }) => input));
  const shown = inputs.flatMap((input) => {
    if (input instanceof TabInputTextDiff) return [input.original, input.modified];
    return input instanceof TabInputText ? [input.uri] : [];
  });
  return shown.some((each) => each.toString() === uri.toString());
}

/** Where a file is after `from`, which is that file or a folder above it, has become `to`. */
function movedTo(file: Uri, from: Uri, to: Uri): Uri | undefined {
  const isMoved = `${file.toString()}/`.startsWith(`${from.toString()}/`);
  return isMoved ? to.with({ path: to.path + file.path.slice(from.path.length) }) : undefined;
}

/** Nothing if the text has changed again while it was read. */
async function eventFor(
  host: EditorHost,
  document: TextDocument,
  file: FollowedFile,
  followsCursor: boolean,
): Promise<ReviewEvent | undefined> {
  const readings = await readDocument(host, document);
  if (!readings?.ok) return readings && { type: 'textFault', fault: 'broken' };
  const reading = readings.value.find(({ label }) => label === file.reading) ?? readings.value[0]!;
  const editors = [window.activeTextEditor, ...window.visibleTextEditors];
  const cursor = editors.find((editor) => editor?.document === document)?.selection.active;
  const node = cursor && followsCursor ? nodeAt(reading, cursor.line, cursor.character) : undefined;
  return { type: 'text', dealt: { deal: reading.deal, game: reading.game }, node };
}
