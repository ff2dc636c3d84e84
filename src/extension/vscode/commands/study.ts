import { type Game, positionOf } from '../../../engine/game';
import { isStuck } from '../../../engine/move';
import { isWon } from '../../../engine/position';
import type { DealtGame } from '../../model/attempt';
import type { EditorHost } from '../editorHost';
import type { Handlers, Host } from '../host';
import { pickKept } from '../keptPicker';

const MOST_OFFERED = 100;

export function studyCommands(host: EditorHost): Handlers<'reviewGame' | 'learnFromMistakes'> {
  return {
    reviewGame: () => study(host, false),
    learnFromMistakes: () => study(host, true),
  };
}

async function study(host: EditorHost, lesson: boolean): Promise<void> {
  if (!host.preferences.review) return host.tell('The setting freecell.review is off');
  if (lesson && host.shown?.kind === 'study')
    return host.show({ type: 'inMode', kind: 'study', event: { type: 'lesson' } });
  const dealt = await gameToStudy(host);
  if (dealt) await host.study(dealt, { lesson });
}

/** The game on the table if it is over. Otherwise the player chooses, since a study of it can make it assisted. */
async function gameToStudy(host: Host): Promise<DealtGame | undefined> {
  const { attempt } = host;
  const onTable = attempt?.game.cursor ? attempt : undefined;
  if (onTable && host.shown?.kind !== 'study' && (host.isLost || isOver(onTable.game))) return onTable;
  const [last, stored] = await Promise.all([host.lastFinished(), host.store.games.latest(MOST_OFFERED)]);
  // The last result may not have reached its file yet.
  const kept = last ? [last, ...stored.filter(({ id }) => id !== last.id)] : stored;
  const unfinished = onTable?.ending?.node === onTable?.game.cursor ? undefined : onTable;
  if (kept.length === 0 && !unfinished) return void host.tell('There is no game to review yet: play a few moves first');
  return pickKept(host, kept, unfinished);
}

function isOver(game: Game): boolean {
  return isWon(positionOf(game)) || isStuck(game.rules, positionOf(game));
}
