import { formatDealId } from '../../engine/deal';
import { goTo, moveCount } from '../../engine/game';
import { counted } from '../../engine/wording';
import type { Attempt, DealtGame, EndedAttempt } from '../model/attempt';
import type { Host } from './host';

/** A kept game, with its cursor where it ended. */
function asPlayed({ deal, game, daily, ending }: EndedAttempt): DealtGame {
  return { deal, daily, game: goTo(game, ending.node) };
}

/** Asks only if there is a choice. `onTable` is a game that is not over. */
export async function pickKept(
  host: Host,
  kept: readonly EndedAttempt[],
  onTable?: Attempt,
): Promise<DealtGame | undefined> {
  const items = kept.map((attempt) => {
    const { won, node, date } = attempt.ending;
    const outcome = `${won ? 'won in' : 'given up after'} ${counted(moveCount(attempt.game, node), 'move')}`;
    const description = `${attempt.game.rules.title} · ${date} · ${outcome}`;
    return { label: formatDealId(attempt.deal.id), description, detail: '', dealt: asPlayed(attempt) };
  });
  if (onTable) {
    const detail = onTable.assisted ? '' : "Seeing the solver's moves makes this game assisted.";
    items.splice(1, 0, {
      label: formatDealId(onTable.deal.id),
      description: 'the game on the table',
      detail,
      dealt: onTable,
    });
  }
  if (items.length === 1 && !onTable) return items[0]!.dealt;
  return (await host.pick(items, { placeHolder: 'Which game?', matchOnDescription: true }))?.dealt;
}
