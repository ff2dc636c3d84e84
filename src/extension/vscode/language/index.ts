// `.freecell` files in the text editor.
import { Disposable } from 'vscode';
import type { EditorHost } from '../editorHost';
import type { Handlers } from '../host';
import { startProblems } from './problems';
import { followTexts, showOnBoard } from './showOnBoard';

export function startLanguage(host: EditorHost): Disposable {
  return Disposable.from(startProblems(host), followTexts(host));
}

export function languageCommands(host: EditorHost): Handlers<'showOnBoard'> {
  return { showOnBoard: (argument) => showOnBoard(host, argument) };
}
