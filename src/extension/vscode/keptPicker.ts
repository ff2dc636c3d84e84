import { t } from '../../words/t';
import type { EndedAttempt } from '../model/attempt';
import { type GameChoice, keptChoice } from '../model/reviewChoices';
import type { Host, PlayedGame } from './host';

export function pickKept(host: Host, kept: readonly EndedAttempt[]): Promise<PlayedGame | undefined> {
  return pickGame(host, kept.map(keptChoice));
}

/** Asks only if there is a choice, or a cost to agree to. */
export async function pickGame(host: Host, choices: readonly GameChoice[]): Promise<PlayedGame | undefined> {
  if (choices.length === 1 && !choices[0]!.assists) return choices[0]!.played;
  const items = choices.map(({ label, description, note, assists, played }) => ({
    label,
    description,
    // The picker would draw `$(name)` in a note as an icon.
    detail: assists ? t('This makes your unfinished game of this deal assisted.') : note?.replaceAll('$(', '\\$('),
    played,
  }));
  const options = { placeHolder: t('Which game?'), matchOnDescription: true, matchOnDetail: true };
  return (await host.pick(items, options))?.played;
}
