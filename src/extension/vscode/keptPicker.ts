import type { QuickPickItem } from 'vscode';
import { formatDealId } from '../../engine/deal';
import { goTo, lineToCursor, moveCount } from '../../engine/game';
import { gameTitle } from '../../words/games';
import { calendarDate } from '../../words/numbers';
import { t } from '../../words/t';
import type { Attempt, EndedAttempt } from '../model/attempt';
import type { ReviewDocument } from '../model/review';
import type { Host, PlayedGame } from './host';

interface Item extends QuickPickItem {
  readonly played: PlayedGame;
}

interface Others {
  /** A game that is not over. */
  readonly onTable?: Attempt;
  /** The stored reviews. One is offered even if its game is no longer kept, or came from a file. */
  readonly reviews?: readonly ReviewDocument[];
}

/** Asks only if there is a choice. */
export async function pickKept(
  host: Host,
  kept: readonly EndedAttempt[],
  { onTable, reviews = [] }: Others = {},
): Promise<PlayedGame | undefined> {
  const games = kept.map(keptItem);
  if (onTable) games.splice(1, 0, tableItem(onTable));
  const orphans = reviews.filter(({ id }) => !games.some(({ played }) => played.id === id)).map(reviewItem);
  const items = [...games, ...orphans].map((item) => {
    const review = reviews.find(({ id }) => id === item.played.id);
    return review && !item.detail ? { ...item, detail: firstNote(review) } : item;
  });
  if (items.length === 1 && !onTable) return items[0]!.played;
  const options = { placeHolder: t('Which game?'), matchOnDescription: true, matchOnDetail: true };
  return (await host.pick(items, options))?.played;
}

function keptItem({ id, deal, game, daily, ending: { won, node, date } }: EndedAttempt): Item {
  const moves = moveCount(game, node);
  const outcome = won
    ? t('won in {moves, plural, one {# move} other {# moves}}', { moves })
    : t('given up after {moves, plural, one {# move} other {# moves}}', { moves });
  return {
    label: formatDealId(deal.id),
    description: [gameTitle(game.rules), calendarDate(date), outcome].join(' · '),
    played: { id, deal, daily, game: goTo(game, node) },
  };
}

function tableItem(attempt: Attempt): Item {
  return {
    label: formatDealId(attempt.deal.id),
    description: t('the game on the table'),
    detail: attempt.assisted ? undefined : t("Seeing the solver's moves makes this game assisted."),
    played: attempt,
  };
}

function reviewItem({ id, dealt, played }: ReviewDocument): Item {
  const game = lineToCursor({ ...dealt.game, cursor: played });
  const length = t('a review of {moves, plural, one {# move} other {# moves}}', { moves: moveCount(game) });
  return {
    label: formatDealId(dealt.deal.id),
    description: [gameTitle(game.rules), length].join(' · '),
    played: { ...dealt, id, game },
  };
}

/** The picker would draw `$(name)` as an icon. */
function firstNote({ dealt }: ReviewDocument): string | undefined {
  return dealt.game.turns.find(({ note }) => note)?.note?.replaceAll('$(', '\\$(');
}
