// Why a position is lost.
import { type Card, DECK, SUITS, rankOf, suitOf } from '../card';
import { type Move, legalMoves } from '../move';
import { type Position, cardsFrom, cardsIn, isColumn, isCell, topCard } from '../position';
import type { Rules } from '../rules';
import type { Steps } from '../steps';
import type { Marks } from './marks';
import { type Reach, reachOf } from './reach';

/** About half a second of the worker's time. Nearly all lost positions have far fewer. */
const MOST_POSITIONS = 40_000;
/** More moves than this are counted, and neither named nor drawn. */
export const FEW_MOVES = 3;

export interface Loss {
  /** The cards that no line brings home, lowest first. None are known where too many positions can be reached. */
  readonly never: readonly Card[];
  /** The one that matters most. Every lower card of its suit can go home. */
  readonly chief?: Card;
  /** A card over the chief that can be uncovered but never moved. Without one, the chief can be uncovered. */
  readonly holder?: Card;
  readonly isHolderCovered?: boolean;
  /** The legal moves that make a difference, with one free cell or empty column standing for all. */
  readonly left: readonly Move[];
}

/** For a position that is proved lost. */
export function* lossOf(rules: Rules, position: Position, limit = MOST_POSITIONS): Steps<Loss> {
  const left = distinctMoves(rules, position);
  const reach = yield* reachOf(rules, position, limit);
  if (!reach) return { never: [], left };
  const never = DECK.filter((card) => rankOf(card) > reach.highest[suitOf(card)]!);
  const stuck = lowestOfEachSuit(never).map((chief) => ({ chief, holder: holderOf(position, reach, chief) }));
  const held = stuck.find(({ holder }) => holder !== undefined);
  if (!held) return { never, left, chief: stuck[0]?.chief };
  return { never, left, ...held, isHolderCovered: cardsFrom(position, held.holder!).length > 1 };
}

/** Each suit stops at one of these, lowest first. */
export function lowestOfEachSuit(never: readonly Card[]): Card[] {
  return SUITS.flatMap((suit) => never.find((card) => suitOf(card) === suit) ?? []).sort((one, other) => one - other);
}

/** Most of the pack can never go home, so only the cards that the reason names are marked. */
export function lossMarks({ chief, holder }: Loss): Marks {
  return { cards: [chief, holder].filter((card) => card !== undefined), chief };
}

function holderOf(position: Position, { movable }: Reach, card: Card): Card | undefined {
  return cardsFrom(position, card)
    .slice(1)
    .filter((over) => !movable.has(over))
    .at(-1);
}

function distinctMoves(rules: Rules, position: Position): Move[] {
  const byEffect = new Map<string, Move>();
  for (const move of legalMoves(rules, position)) {
    const { from, to } = move;
    const isToEmptyColumn = isColumn(to) && topCard(position, to) === undefined;
    const isIdle = isCell(from) ? isCell(to) : isToEmptyColumn && cardsIn(position, from).length === 1;
    const effect = `${from} ${isCell(to) ? 'cell' : isToEmptyColumn ? 'column' : to}`;
    if (!isIdle && !byEffect.has(effect)) byEffect.set(effect, move);
  }
  return [...byEffect.values()];
}
