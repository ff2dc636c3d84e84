// The board beside a text, following its cursor and its edits. The review on the table says which text that is.
import { Disposable, type TextDocument, Uri, window, workspace } from 'vscode';
import { nodeAt } from '../../../engine/formats/importGame';
import { describeFault } from '../../../words/faults';
import { sentences, t } from '../../../words/t';
import type { FollowedFile } from '../../model/review';
import type { ReviewEvent } from '../../table/modes/review';
import { showError, showNotice } from '../dialogs';
import type { EditorHost } from '../editorHost';
import { chooseReading } from '../readings';
import { fileName } from '../textFiles';
import { readDocument } from './documents';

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

/** Listens to the editor for just as long as the review on the table follows a text. */
export function followTexts(host: EditorHost): Disposable {
  let current: { readonly review: string; readonly listeners: Disposable } | undefined;
  const stopWatching = host.table.watch(({ activeMode }) => {
    const file = activeMode?.kind === 'review' ? activeMode.state.file : undefined;
    const review = file && activeMode?.id;
    if (review === current?.review) return;
    current?.listeners.dispose();
    current = file && review ? { review, listeners: follow(host, file) } : undefined;
  });
  return new Disposable(() => {
    stopWatching();
    current?.listeners.dispose();
  });
}

function follow(host: EditorHost, file: FollowedFile): Disposable {
  let isFollowing = true;
  function send(event: ReviewEvent | undefined): void {
    if (event && isFollowing) host.table.dispatch({ type: 'inMode', kind: 'review', event });
  }
  async function update(document: TextDocument): Promise<void> {
    if (document.uri.toString() === file.uri) send(await eventFor(host, document, file));
  }
  void workspace
    .openTextDocument(Uri.parse(file.uri))
    .then(update, () => send({ type: 'textFault', fault: 'missing' }));
  return Disposable.from(
    new Disposable(() => (isFollowing = false)),
    window.onDidChangeTextEditorSelection(({ textEditor }) => update(textEditor.document)),
    workspace.onDidChangeTextDocument(({ document }) => update(document)),
  );
}

/** Nothing if the text has changed again while it was read. */
async function eventFor(
  host: EditorHost,
  document: TextDocument,
  file: FollowedFile,
): Promise<ReviewEvent | undefined> {
  const readings = await readDocument(host, document);
  if (!readings?.ok) return readings && { type: 'textFault', fault: 'broken' };
  const reading = readings.value.find(({ label }) => label === file.reading) ?? readings.value[0]!;
  const editors = [window.activeTextEditor, ...window.visibleTextEditors];
  const cursor = editors.find((editor) => editor?.document === document)?.selection.active;
  const node = cursor && nodeAt(reading, cursor.line, cursor.character);
  return { type: 'text', dealt: { deal: reading.deal, game: reading.game }, node };
}
