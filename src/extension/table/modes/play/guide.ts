// A guided game: the coach gives each plan without being asked, and speaks up before a risky move.
import { type Action, expand, isSameAction } from '../../../../engine/action';
import type { Autoplay } from '../../../../engine/autoplay';
import { DECK, cardLabel, rankOf } from '../../../../engine/card';
import { type Game, pathTo, positionOf, turnAt } from '../../../../engine/game';
import { emptyCells, emptyColumns } from '../../../../engine/goal';
import { type Position, cardsIn, columnsOf, isCell, isWon } from '../../../../engine/position';
import { differenceOf } from '../../../../engine/reasons/difference';
import { list } from '../../../../words/numbers';
import { describeFault } from '../../../../words/reasons';
import { sentences, t } from '../../../../words/t';
import { type Advice, hintIn } from '../../../analysis/advice';
import { type Board, type Step, refuse } from '../mode';
import { isProvedLost } from './attempts';
import { isLossOnShow } from './loss';
import { type Coaching, type Play, withCoaching } from './state';

/** For this many turns the guide shows each move. After that it names the plan, and the player looks for the move. */
const SHOWN_TURNS = 5;

/** While the move that lost the game is on show, the guide waits for the next move or hint. */
export function isGuiding({ attempt, coaching }: Play): boolean {
  return attempt.guided === true && !coaching.fatal && !isWon(positionOf(attempt.game));
}

export function showsMoves(game: Game): boolean {
  return pathTo(game).length <= SHOWN_TURNS;
}

/** What the guide says and marks, given the board of the hint that it has put up. */
export function guideBoard(
  play: Play,
  hinted: Partial<Board> | undefined,
  autoplay: Autoplay,
): Partial<Board> | undefined {
  const { game } = play.attempt;
  const { hint } = play.coaching;
  if (!hint || !hinted)
    return isProvedLost(play) && !isLossOnShow(play) ? { reason: describeDeadEnd(play) } : undefined;
  if (game.cursor > 0) return { ...hinted, reason: sentences(remarkOn(game, hint, autoplay), hinted.reason) };
  const aces = DECK.filter((card) => rankOf(card) === 1);
  const marks = { tone: 'aim', cards: aces, chief: hinted.marks?.chief } as const;
  return { ...hinted, marks, reason: sentences(readDeal(game.start), hinted.reason) };
}

/** Holds a risky move back once, and says why. Nothing if the move may be played. */
export function warnOf(play: Play, action: Action): Step<Play> | undefined {
  const { game } = play.attempt;
  const { hint, warnedOf } = play.coaching;
  const position = positionOf(game);
  if (!isGuiding(play) || !hint || !expand(game.rules, position, action).ok) return undefined;
  if ([hint.action, warnedOf].some((allowed) => allowed && isSameAction(allowed, action))) return undefined;
  const risk = describeRisk(game, action, hint);
  const warned = withCoaching(play, { warnedOf: action });
  return risk ? refuse(warned, sentences(risk, t('If you mean it, make the move again.'))) : undefined;
}

function describeRisk(game: Game, action: Action, hint: Advice): string | undefined {
  const position = positionOf(game);
  // The guide's own move may park another card, but never in the last free cell while a win can do without it.
  if (isCell(action.to) && emptyCells(position) === 1 && !hint.aim.wayBack)
    return t('Careful: that is your last free cell. Filling it is how most losses begin.');
  const difference = differenceOf(game.rules, position, { action }, hint);
  if (difference.cause !== 'tooSoon' || !difference.isNeeded) return undefined;
  return t('Careful: a card never comes back from its foundation, and {card} still has to hold {child}.', {
    card: cardLabel(difference.card),
    child: cardLabel(difference.orphans[0]!),
  });
}

function readDeal(position: Position): string {
  const fewest = Math.min(...position.columns.map(({ length }) => length));
  const short = columnsOf(position).filter((column) => cardsIn(position, column).length === fewest);
  return t(
    'Read the deal first. Dig for the aces that lie near the top, and note the short columns ({columns}): they are the easiest to empty.',
    {
      columns: list(short),
    },
  );
}

/** A word on something that the player meets for the first time. */
function remarkOn(game: Game, hint: NonNullable<Coaching['hint']>, autoplay: Autoplay): string | undefined {
  const path = pathTo(game);
  const isFirstTime = (holds: (position: Position) => boolean): boolean =>
    path.find((node) => holds(positionOf(game, node))) === game.cursor;
  if (path.length === SHOWN_TURNS + 1 && !hint.isRevealed)
    return t('From here on, find the moves yourself, or ask for a hint.');
  if (isFirstTime((position) => emptyCells(position) === 0))
    return t('Every free cell is full, so look for a way to empty one.');
  if (isFirstTime((position) => emptyCells(position) === 1)) return t('One free cell is left. Keep it in reserve.');
  if (isFirstTime((position) => emptyColumns(position) > 0))
    return t('An empty column! It takes any card, or a whole run.');
  const isFirstByHand = hint.action.to === 'F' && path.every((node) => turnAt(game, node)?.action.to !== 'F');
  return isFirstByHand && autoplay === 'safe'
    ? t('A card that could still hold another does not go home by itself: you decide.')
    : undefined;
}

function describeDeadEnd({ attempt: { game }, analysis: { book } }: Play): string {
  const turn = turnAt(game);
  const before = turn && positionOf(game, turn.parent);
  const better = before && hintIn(book, before, 'safe');
  if (!better) return t('No way to win is left from here. Undo until the plan comes back.');
  const fault = describeFault(differenceOf(game.rules, before, turn, better));
  return sentences(t('That move leaves no way to win.'), fault, t('Undo it, and try the plan.'));
}
