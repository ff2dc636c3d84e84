import type { Uri } from 'vscode';
import { parseChallengePath } from '../../engine/formats/challengeLink';
import { newGame } from '../../engine/game';
import { explainLinkFault } from '../../words/faults';
import { showError } from './dialogs';
import type { Host } from './host';

/** A link is outside input, so only its path is read, and no message quotes it. */
export async function openLink(host: Host, { path }: Uri): Promise<void> {
  const challenge = parseChallengePath(path);
  if (!challenge.ok) return showError(explainLinkFault(challenge.error));
  const { rules, deal, target } = challenge.value;
  await host.challenge({ deal, game: newGame(rules, deal.start) }, target);
}
