// The study board beside a text, following its cursor and its edits.
import { Disposable, type TextDocument, Uri, window, workspace } from 'vscode';
import { describeFault } from '../../../words/faults';
import { type Reading, nodeAt } from '../../../engine/formats/importGame';
import type { DealtGame } from '../../model/attempt';
import type { TextPlace } from '../../table/study';
import { showError, showNotice } from '../dialogs';
import type { Host } from '../host';
import { chooseReading } from '../readings';
import { fileName } from '../textFiles';
import { readDocument } from './documents';

/** There is one board, so it follows one text. */
let following: Disposable | undefined;

export function stopFollowing(): void {
  following?.dispose();
  following = undefined;
}

export async function showOnBoard(host: Host, argument: unknown): Promise<void> {
  const document =
    argument instanceof Uri ? await workspace.openTextDocument(argument) : window.activeTextEditor?.document;
  if (!document) return showNotice('Open a .freecell file to show it on the board.');
  const readings = await readDocument(host, document);
  if (!readings) return;
  if (!readings.ok)
    return showError(`${describeFault(readings.error[0]!)}. The board can show the text once that is mended.`);
  const reading = await chooseReading(host, readings.value);
  if (!reading) return;
  stopFollowing();
  await host.study(dealtOf(reading), { text: fileName(document.uri) });
  follow(host, document, reading);
}

function follow(host: Host, document: TextDocument, chosen: Reading): void {
  let [reading, dealt] = [chosen, dealtOf(chosen)];
  async function update(): Promise<void> {
    const readings = await readDocument(host, document);
    if (following !== listeners || !readings) return;
    if (!host.followText(fileName(document.uri), readings.ok ? placeIn(readings.value) : undefined)) stopFollowing();
  }
  function placeIn(readings: readonly Reading[]): TextPlace {
    const next = readings.find(({ label }) => label === reading.label) ?? readings[0]!;
    if (next !== reading) [reading, dealt] = [next, dealtOf(next)];
    const editors = [window.activeTextEditor, ...window.visibleTextEditors];
    const cursor = editors.find((editor) => editor?.document === document)?.selection.active;
    return { dealt, node: cursor ? nodeAt(reading, cursor.line, cursor.character) : reading.game.cursor };
  }
  const listeners = Disposable.from(
    window.onDidChangeTextEditorSelection(({ textEditor }) => textEditor.document === document && update()),
    workspace.onDidChangeTextDocument((change) => change.document === document && update()),
    workspace.onDidCloseTextDocument((closed) => closed === document && stopFollowing()),
  );
  stopFollowing();
  following = listeners;
  void update();
}

function dealtOf({ deal, game }: Reading): DealtGame {
  return { deal, game };
}
