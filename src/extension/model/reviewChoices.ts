// The games that Review Game offers, and what the row of each says.
import { uniqBy } from 'es-toolkit';
import { formatDealId } from '../../engine/deal';
import { goTo, lineToCursor, moveCount } from '../../engine/game';
import { gameTitle } from '../../words/games';
import { calendarDate } from '../../words/numbers';
import { t } from '../../words/t';
import { type Attempt, type DealtGame, type EndedAttempt, hasEnded } from './attempt';
import { endingOf, showsDealOf, strictGameShownBy } from './counting';
import type { ReviewDocument } from './review';

export interface GameChoice {
  readonly label: string;
  readonly description: string;
  /** The first note of its review. */
  readonly note?: string;
  /** Its review would make a clean game that is under way assisted. */
  readonly assists?: boolean;
  /** Its played line ends at its tip. The id is its attempt's, or its stored review's. */
  readonly played: DealtGame & { readonly id: string };
}

interface Games {
  readonly onTable?: Attempt;
  /** The latest first. */
  readonly kept: readonly EndedAttempt[];
  /** A stored review is offered even if its game is no longer kept, or came from a file. */
  readonly reviews: readonly ReviewDocument[];
  readonly underWay: readonly Attempt[];
}

/** None shows the deal of a strict game that is under way, since its review would be refused. */
export function reviewChoices({ onTable, kept, reviews, underWay }: Games): GameChoice[] {
  const games = kept.map(keptChoice);
  // A stray Enter takes the first row, so that is a clean game under way only if there is no other.
  if (onTable) games.splice(onTable.assisted || onTable.ending ? 0 : 1, 0, tableChoice(onTable));
  return uniqBy([...games, ...reviews.map(reviewChoice)], ({ played }) => played.id)
    .filter(({ played }) => !strictGameShownBy(played, underWay))
    .map((choice) => ({
      ...choice,
      note: reviews.find(({ id }) => id === choice.played.id)?.dealt.game.turns.find(({ note }) => note)?.note,
      assists: underWay.some((attempt) => !attempt.assisted && showsDealOf(choice.played, attempt)),
    }));
}

export function keptChoice(attempt: EndedAttempt): GameChoice {
  const { id, deal, game, daily, ending } = attempt;
  const moves = moveCount(game, ending.node);
  const outcome = {
    won: t('won in {moves, plural, one {# move} other {# moves}}', { moves }),
    outOfMoves: t('out of moves after {moves, plural, one {# move} other {# moves}}', { moves }),
    givenUp: t('given up after {moves, plural, one {# move} other {# moves}}', { moves }),
  }[endingOf(attempt)];
  return {
    label: formatDealId(deal.id),
    description: [gameTitle(game.rules), calendarDate(ending.date), outcome].join(' · '),
    played: { id, deal, daily, game: goTo(game, ending.node) },
  };
}

function tableChoice(attempt: Attempt): GameChoice {
  if (hasEnded(attempt)) return keptChoice(attempt);
  return { label: formatDealId(attempt.deal.id), description: t('the game on the table'), played: attempt };
}

function reviewChoice({ id, dealt, played }: ReviewDocument): GameChoice {
  const game = lineToCursor({ ...dealt.game, cursor: played });
  const length = t('a review of {moves, plural, one {# move} other {# moves}}', { moves: moveCount(game) });
  return {
    label: formatDealId(dealt.deal.id),
    description: [gameTitle(game.rules), length].join(' · '),
    played: { ...dealt, id, game },
  };
}
