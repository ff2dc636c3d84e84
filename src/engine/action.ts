import type { Card } from './card';
import { type Pile, type Position, cardsFrom, cardsIn, hasPile, isColumn, pileOf, topCard } from './position';
import type { Refusal } from './refusal';
import { type Result, fail, ok } from './result';
import { type Move, columnRefusal, judge } from './move';
import { expandRun, roomFor, runCapacity, runLength } from './sequence';
import type { Rules } from './rules';

/** What a player does in one go: `count` cards from one pile to another. */
export interface Action extends Move {
  readonly count: number;
}

/** An action's single-card moves, or why it is refused. */
export function expand(rules: Rules, position: Position, { from, to, count }: Action): Result<Move[], Refusal> {
  const move = { from, to };
  const cards = cardsIn(position, from);
  if (count === 1 || from === 'F' || from === to || cards.length === 0 || !hasPile(position, to)) {
    const judged = judge(rules, position, move);
    return judged.ok ? ok([move]) : judged;
  }
  const card = cards[cards.length - count];
  if (card === undefined) return fail({ code: 'too-few-cards', pile: from, count });
  if (!isColumn(to)) return fail({ code: 'covered', card });
  if (count > runLength(rules, position, from)) return fail({ code: 'not-a-run', card });
  const refusal = columnRefusal(rules, card, topCard(position, to));
  if (refusal) return fail(refusal);
  const capacity = runCapacity(rules, position, to);
  if (count > capacity) return fail({ code: 'no-room', count, capacity, room: roomFor(rules, position, to) });
  return ok(expandRun(rules, position, move, count));
}

/** Two typed keys: the run that fits a column, up to `selected` cards where any would, else one card. */
export function typedAction(rules: Rules, position: Position, move: Move, selected = 1): Action {
  const counts = fittingCounts(rules, position, move);
  const count = counts.length > 1 ? Math.min(selected, counts.length) : (counts[0] ?? 1);
  return { from: move.from, to: move.to, count };
}

/** A card and all that covers it. From a card of a run, as with typing, the part of the run that fits. */
export function cardAction(rules: Rules, position: Position, card: Card, to: Pile): Action {
  const from = pileOf(position, card);
  const count = cardsFrom(position, card).length;
  const counts = count <= runLength(rules, position, from) ? fittingCounts(rules, position, { from, to }) : [];
  return { from, to, count: counts.length === 1 ? counts[0]! : count };
}

/** The lengths of run whose base a column would take: one at most, or all where any card starts a column. */
function fittingCounts(rules: Rules, position: Position, { from, to }: Move): number[] {
  if (!isColumn(to)) return [];
  const cards = cardsIn(position, from);
  const onto = topCard(position, to);
  return Array.from({ length: runLength(rules, position, from) }, (_, index) => index + 1).filter(
    (count) => !columnRefusal(rules, cards.at(-count)!, onto),
  );
}

export function isSameAction(first: Action, second: Action): boolean {
  return first.from === second.from && first.to === second.to && first.count === second.count;
}

/** The most covered of the cards that an action takes. */
export function leadCard(position: Position, { from, count }: Action): Card {
  return cardsIn(position, from).at(-count)!;
}
