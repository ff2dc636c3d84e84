// What a move that lost the game took away.
import { type Action, leadCard } from '../action';
import { type Card, DECK } from '../card';
import { emptyCells, emptyColumns } from '../goal';
import { stacksOn } from '../move';
import { type Position, isCell, pileOf, topCard } from '../position';
import type { Rules } from '../rules';
import type { Loss } from './loss';

export type Taken =
  /** `left` is how many are still empty. */
  | { readonly kind: 'cell' | 'column'; readonly left: number }
  /** `rival` is the other card in play that fits on the covered one. */
  | { readonly kind: 'cover'; readonly card: Card; readonly rival?: Card }
  /** `orphans` are the cards in play that could have been built on it. */
  | { readonly kind: 'home'; readonly card: Card; readonly orphans: readonly Card[]; readonly isAutomatic: boolean };

export interface Fatal {
  readonly taken: Taken;
  readonly loss: Loss;
}

/** What an action uses up. `isAutomatic` is for a move that autoplay made. */
export function takenBy(rules: Rules, before: Position, action: Action, isAutomatic = false): Taken {
  const card = leadCard(before, action);
  const fitting = (onto: Card): Card[] =>
    DECK.filter((other) => stacksOn(rules, other, onto) && pileOf(before, other) !== 'F');
  if (action.to === 'F') return { kind: 'home', card, orphans: fitting(card), isAutomatic };
  if (isCell(action.to)) return { kind: 'cell', left: emptyCells(before) - 1 };
  const covered = topCard(before, action.to);
  if (covered === undefined) return { kind: 'column', left: emptyColumns(before) - 1 };
  return { kind: 'cover', card: covered, rival: fitting(covered).find((other) => other !== card) };
}
