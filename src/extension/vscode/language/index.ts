// `.freecell` files in the text editor.
import { Disposable } from 'vscode';
import type { Handlers, Host } from '../host';
import { startProblems } from './problems';
import { showOnBoard, stopFollowing } from './showOnBoard';

export function startLanguage(host: Host): Disposable {
  return Disposable.from(startProblems(host), { dispose: stopFollowing });
}

export function languageCommands(host: Host): Handlers<'showOnBoard'> {
  return { showOnBoard: (argument) => showOnBoard(host, argument) };
}
