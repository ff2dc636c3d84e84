import type { Uri } from 'vscode';
import { parseLinkPath } from '../../engine/formats/challengeLink';
import { newGame } from '../../engine/game';
import { explainLinkFault } from '../../words/faults';
import { MODE_COMMANDS } from '../table/modes';
import { showError } from './dialogs';
import type { EditorHost } from './editorHost';

/** A link is outside input, so only its path is read, and no message quotes it. */
export async function openLink(host: EditorHost, { path }: Uri): Promise<void> {
  const link = parseLinkPath(path);
  if (!link.ok) return showError(explainLinkFault(link.error));
  if ('puzzle' in link.value) return host.show(MODE_COMMANDS.playPuzzle(link.value.puzzle));
  const { rules, deal, target } = link.value;
  await host.start({ type: 'challenge', dealt: { deal, game: newGame(rules, deal.start) }, target });
}
