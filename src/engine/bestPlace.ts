import { type Action, expand } from './action';
import { type Card, KING, rankOf, suitOf } from './card';
import { judge } from './move';
import { type Pile, type Position, cardsFrom, cardsIn, columnsOf, cellsOf, emptyPiles, isColumn } from './position';
import type { Refusal } from './refusal';
import { type Result, fail, ok } from './result';
import type { Rules } from './rules';
import { runLength } from './sequence';

/**
 * Where one click sends a card and those that cover it: home, onto its parent, to a cell, or to an empty column.
 * Without a card, whichever part of the pile's run comes first in that order. It never asks the solver.
 */
export function bestAction(rules: Rules, position: Position, from: Pile, card?: Card): Result<Action, Refusal> {
  const cards = from === 'F' ? [] : cardsIn(position, from);
  const lead = card ?? cards.at(-1);
  // With nothing to pick up, any move from the pile is refused for that reason.
  const home = judge(rules, position, { from, to: 'F' });
  if (cards.length === 0 && !home.ok) return home;

  const run = runLength(rules, position, from);
  const counts =
    card === undefined ? Array.from({ length: run }, (_, less) => run - less) : [cardsFrom(position, card).length];
  if (counts[0]! > run) return fail({ code: 'not-a-run', card: lead! });

  const tried = candidates(position, from, counts).map((action) => ({
    action,
    moves: expand(rules, position, action),
  }));
  const best = tried.find(({ moves }) => moves.ok);
  if (best) return ok(best.action);
  const cramped = tried.flatMap(({ moves }) => (!moves.ok && moves.error.code === 'no-room' ? [moves.error] : []));
  return fail(cramped[0] ?? { code: 'no-place', card: lead!, building: rules.building });
}

/** Best first, legal or not. A move that only swaps one cell or column for another is left out. */
function candidates(position: Position, from: Pile, counts: readonly number[]): Action[] {
  const cards = cardsIn(position, from);
  const toEach = (piles: readonly Pile[], sizes: readonly number[]): Action[] =>
    sizes.flatMap((count) => piles.map((to) => ({ from, to, count })));
  const single = counts.filter((count) => count === 1);
  const empty = emptyPiles(position, columnsOf(position));
  // Of two parents, the better is the one whose column will be needed later.
  const built = columnsOf(position)
    .filter((column) => column !== from && !empty.includes(column))
    .sort((first, second) => soonestNeeded(position, second) - soonestNeeded(position, first));
  const toEmpty = toEach(
    empty,
    counts.filter((count) => count < cards.length || !isColumn(from)),
  );
  return [
    ...toEach(['F'], single),
    ...toEach(built, counts),
    // A king has no parent, so a cell would hold it to the end.
    ...toEmpty.filter(({ count }) => count > 1 || rankOf(cards.at(-1)!) === KING),
    ...toEach(isColumn(from) ? cellsOf(position) : [], single),
    ...toEmpty,
  ];
}

/** The fewest ranks between any card of a column and its foundation. */
function soonestNeeded(position: Position, column: Pile): number {
  return Math.min(...cardsIn(position, column).map((card) => rankOf(card) - position.foundations[suitOf(card)]!));
}
