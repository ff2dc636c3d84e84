// One thing to learn from a finished game. Moves are single-card moves, as the board counts them.
import { type Card, DECK, rankOf } from '../card';
import { type Game, moveCount, pathTo, positionOf, turnAt } from '../game';
import { emptyCells, emptyColumns } from '../goal';
import { type Position, cardsFrom, cardsIn, countHome, isWon, pileOf } from '../position';

export type Takeaway =
  /** Every free cell was full after this move, for the first time. */
  | { readonly kind: 'cellsFull'; readonly move: number }
  /** They were all full after this move, and after every later one. */
  | { readonly kind: 'cellsStayedFull'; readonly move: number }
  /** An ace ended under more cards than it began under, or else just under some. */
  | { readonly kind: 'aceBuried' | 'aceLeft'; readonly card: Card; readonly under: number }
  /** The player moved one card so many times. */
  | { readonly kind: 'restless'; readonly card: Card; readonly times: number }
  /** No more free cells than this were full after any turn. */
  | { readonly kind: 'cellsSpared'; readonly most: number }
  /** The first column was emptied by this move, with so many cards at home. */
  | { readonly kind: 'columnEmptied'; readonly move: number; readonly home: number }
  | { readonly kind: 'noColumn' };

const FEWEST_TURNS = 3;
/** Free cells that are full by this move were filled early. */
const EARLY = 12;
const RESTLESS = 5;
/** In a shorter game it is too early to say what was never done. */
const TURNS_TO_DIG = 15;

/** The start, and the end of each turn. */
interface Moment {
  readonly move: number;
  readonly position: Position;
}

/**
 * Of the line to the cursor, won or not. Nothing for a game that has hardly begun, or shows nothing.
 * Any move of an assisted game may be the solver's, so such a game is praised or passed over, and never criticised.
 */
export function takeawayOf(game: Game, isAssisted = false): Takeaway | undefined {
  const moments = pathTo(game).map((node) => ({ move: moveCount(game, node), position: positionOf(game, node) }));
  if (moments.length <= FEWEST_TURNS) return undefined;
  const isWin = isWon(positionOf(game));
  if (isAssisted) return isWin ? cellsSpared(moments) : undefined;
  if (isWin) return restless(game) ?? cellsSpared(moments) ?? columnEmptied(moments) ?? cellsFull(moments);
  const ace = coveredAce(game.start, positionOf(game));
  if (ace?.kind === 'aceBuried') return cellsFull(moments) ?? ace;
  const omission = moments.length > TURNS_TO_DIG ? (ace ?? noColumn(game, moments)) : undefined;
  return cellsFull(moments) ?? cellsStayedFull(moments) ?? omission ?? restless(game);
}

/** With one or two free cells, or with cards dealt into them, filling them is no fault. */
function cellsFull(moments: readonly Moment[]): Takeaway | undefined {
  const full = moments.find(({ position }) => emptyCells(position) === 0);
  const isNotable = full && full.move <= EARLY && emptyCells(moments[0]!.position) > 2;
  return isNotable ? { kind: 'cellsFull', move: full.move } : undefined;
}

function cellsStayedFull(moments: readonly Moment[]): Takeaway | undefined {
  const lastWithRoom = moments.map(({ position }) => emptyCells(position) > 0).lastIndexOf(true);
  const full = lastWithRoom < 0 ? undefined : moments[lastWithRoom + 1];
  return full && { kind: 'cellsStayedFull', move: full.move };
}

function cellsSpared(moments: readonly Moment[]): Takeaway | undefined {
  const fewestEmpty = Math.min(...moments.map(({ position }) => emptyCells(position)));
  return fewestEmpty > 0 ? { kind: 'cellsSpared', most: moments[0]!.position.cells.length - fewestEmpty } : undefined;
}

function coveredAce(start: Position, end: Position): Takeaway | undefined {
  const depth = (position: Position, card: Card): number => cardsFrom(position, card).length - 1;
  const aces = DECK.filter((card) => rankOf(card) === 1 && pileOf(end, card) !== 'F' && depth(end, card) > 0).sort(
    (one, other) => depth(end, other) - depth(end, one),
  );
  const buried = aces.find((ace) => depth(end, ace) > depth(start, ace));
  const card = buried ?? aces[0];
  if (card === undefined) return undefined;
  return { kind: buried === undefined ? 'aceLeft' : 'aceBuried', card, under: depth(end, card) };
}

function restless(game: Game): Takeaway | undefined {
  const moved = pathTo(game).flatMap((node) => {
    const turn = turnAt(game, node);
    if (!turn || turn.action.to === 'F') return [];
    return cardsIn(positionOf(game, turn.parent), turn.action.from).slice(-turn.action.count);
  });
  const counts = DECK.map((card) => moved.filter((other) => other === card).length);
  const times = Math.max(...counts);
  return times >= RESTLESS ? { kind: 'restless', card: counts.indexOf(times), times } : undefined;
}

function columnEmptied(moments: readonly Moment[]): Takeaway | undefined {
  const first = moments.find(({ position }) => emptyColumns(position) > 0);
  if (!first || first.move === 0 || isWon(first.position)) return undefined;
  return { kind: 'columnEmptied', move: first.move, home: countHome(first.position) };
}

/** Where only kings start a column, an empty one is not worth aiming for by itself. */
function noColumn({ rules }: Game, moments: readonly Moment[]): Takeaway | undefined {
  const isNotable = rules.emptyColumn === 'any' && moments.every(({ position }) => emptyColumns(position) === 0);
  return isNotable ? { kind: 'noColumn' } : undefined;
}
