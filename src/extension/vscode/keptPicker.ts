import { formatDealId } from '../../engine/deal';
import { goTo, moveCount } from '../../engine/game';
import { gameTitle } from '../../words/games';
import { calendarDate } from '../../words/numbers';
import { t } from '../../words/t';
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
    const moves = moveCount(attempt.game, node);
    const outcome = won
      ? t('won in {moves, plural, one {# move} other {# moves}}', { moves })
      : t('given up after {moves, plural, one {# move} other {# moves}}', { moves });
    const description = [gameTitle(attempt.game.rules), calendarDate(date), outcome].join(' · ');
    return { label: formatDealId(attempt.deal.id), description, detail: '', dealt: asPlayed(attempt) };
  });
  if (onTable) {
    const detail = onTable.assisted ? '' : t("Seeing the solver's moves makes this game assisted.");
    items.splice(1, 0, {
      label: formatDealId(onTable.deal.id),
      description: t('the game on the table'),
      detail,
      dealt: onTable,
    });
  }
  if (items.length === 1 && !onTable) return items[0]!.dealt;
  return (await host.pick(items, { placeHolder: t('Which game?'), matchOnDescription: true }))?.dealt;
}
