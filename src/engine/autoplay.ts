import { type Card, SUITS, isRed, isRedSuit, rankOf } from './card';
import { type Position, isNextHome, isWon, sourcesOf, topCard } from './position';
import { type Move, step } from './move';
import type { Rules } from './rules';

export const AUTOPLAY_MODES = ['off', 'safe', 'all'] as const;
export type Autoplay = (typeof AUTOPLAY_MODES)[number];

/** Microsoft's rule: no card still in play could need to lie on this one. */
export function isSafeHome(rules: Rules, position: Position, card: Card): boolean {
  const rank = rankOf(card);
  if (rules.building === 'suit' || rank <= 2) return true;
  return SUITS.every((suit) => isRedSuit(suit) === isRed(card) || position.foundations[suit]! >= rank - 1);
}

/** The foundation moves that follow a turn by themselves. */
export function automaticMoves(rules: Rules, position: Position, autoplay: Autoplay): Move[] {
  if (autoplay === 'off') return [];
  const everything = sendHome(rules, position, () => true);
  if (autoplay === 'all' || isWon(everything.position)) return everything.moves;
  return safeMoves(rules, position);
}

/** Safe foundation moves alone, without finishing the game, as published solutions imply them. */
export function safeMoves(rules: Rules, position: Position): Move[] {
  return sendHome(rules, position, (current, card) => isSafeHome(rules, current, card)).moves;
}

function sendHome(
  rules: Rules,
  start: Position,
  allows: (position: Position, card: Card) => boolean,
): { moves: Move[]; position: Position } {
  const moves: Move[] = [];
  for (let position = start; ;) {
    // Lowest rank first, so that the foundations rise together.
    let lowest: { card: Card; move: Move } | undefined;
    for (const from of sourcesOf(position)) {
      const card = topCard(position, from);
      if (card === undefined || (lowest && lowest.card < card)) continue;
      if (isNextHome(position, card) && allows(position, card)) lowest = { card, move: { from, to: 'F' } };
    }
    const next = lowest && step(rules, position, lowest.move);
    if (!lowest || !next?.ok) return { moves, position };
    moves.push(lowest.move);
    position = next.value;
  }
}
