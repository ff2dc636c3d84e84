// Why this move: the nearest gain on a winning line that needs it.
import { type Action, expand, leadCard } from '../action';
import { type Card, KING, SUITS, cardOf } from '../card';
import { type Goal, isReached } from '../goal';
import { type Move, step } from '../move';
import {
  type Pile,
  type Position,
  cardsFrom,
  cardsIn,
  columnsOf,
  cellsOf,
  emptyPiles,
  isCell,
  pileOf,
  topCard,
} from '../position';
import type { Rules } from '../rules';
import type { Marks } from './marks';
import { type TracedMove, trace } from './trace';

/** A gain within this many moves is easy to follow, and one beyond the horizon is too far to point to. */
export const NEAR = 8;
const HORIZON = 12;
/** How much of the line is previewed where no gain is in sight. */
const MODEST_PLAN = 6;

export interface Aim {
  readonly action: Action;
  readonly goal: Goal;
  /** The goal holds after this many single-card moves of the line. */
  readonly within: number;
  /** How many of those come after the action. */
  readonly further: number;
  /** The moves to preview. */
  readonly plan: readonly Move[];
  /** The column or the free cell that the plan empties. */
  readonly emptied?: Pile;
  /** No gain within the horizon needs the action, so the goal is just the win. */
  readonly isModest: boolean;
}

/** `line` wins from `position`, and begins with the moves of `action`. */
export function aimOf(
  rules: Rules,
  position: Position,
  line: readonly Move[],
  action: Action = { ...line[0]!, count: 1 },
): Aim {
  const expanded = expand(rules, position, action);
  const own = expanded.ok ? expanded.value.length : 1;
  const traced = trace(rules, position, line.slice(0, own - 1 + HORIZON));
  // The same line without the action. What it reaches all the same did not need the action.
  let without = position;
  const reachedWithout: Position[] = [];
  for (let within = own; within <= traced.length; within++) {
    const move = traced[within - 1]!;
    if (within > own) without = imitate(rules, without, move);
    reachedWithout.push(without);
    const goal = gainsOf(move).find(
      (gain) =>
        isReached(gain, position, move.after) && !reachedWithout.some((other) => isReached(gain, position, other)),
    );
    if (!goal) continue;
    const emptied = emptiedPile(goal, position, move.after);
    return { action, goal, within, further: within - own, plan: line.slice(0, within), emptied, isModest: false };
  }
  const plan = line.slice(0, Math.max(own, MODEST_PLAN));
  return { action, goal: { kind: 'win' }, within: line.length, further: line.length - own, plan, isModest: true };
}

/** The cards that an aim is about. Until the move is revealed, they do not single out its card if that would tell all. */
export function aimMarks(position: Position, aim: Aim, isRevealed: boolean): Marks {
  const { goal, emptied, action, further } = aim;
  const isHidden = further === 0 && !isRevealed;
  switch (goal.kind) {
    case 'home':
      return isHidden ? { cards: awaitedCards(position) } : { cards: cardsFrom(position, goal.card), chief: goal.card };
    case 'cell':
      return { cards: (isHidden ? cellsOf(position) : [emptied!]).flatMap((pile) => cardsIn(position, pile)) };
    case 'column':
      return { cards: cardsIn(position, emptied!) };
    case 'win':
      return { cards: cardsFrom(position, leadCard(position, action)) };
  }
}

/** What a move might have gained, the most telling first. */
function gainsOf({ to, card }: TracedMove): Goal[] {
  const room: Goal[] = [{ kind: 'column' }, { kind: 'cell' }];
  return to === 'F' ? [{ kind: 'home', card }, ...room] : room;
}

/** Plays the same card to the same kind of place. Where that cannot be done, the position stays. */
function imitate(rules: Rules, position: Position, { card, to, before }: TracedMove): Position {
  const from = pileOf(position, card);
  if (from === 'F' || topCard(position, from) !== card) return position;
  const place = likePlace(position, before, to);
  const next = place && step(rules, position, { from, to: place });
  return next?.ok ? next.value : position;
}

/** The pile of `position` that offers what `to` offers in `model`. */
function likePlace(position: Position, model: Position, to: Pile): Pile | undefined {
  if (to === 'F') return to;
  if (isCell(to)) return emptyPiles(position, cellsOf(position))[0];
  const onto = topCard(model, to);
  if (onto === undefined) return emptyPiles(position, columnsOf(position))[0];
  return columnsOf(position).find((column) => topCard(position, column) === onto);
}

function emptiedPile({ kind }: Goal, start: Position, end: Position): Pile | undefined {
  if (kind !== 'column' && kind !== 'cell') return undefined;
  const piles: Pile[] = kind === 'column' ? columnsOf(start) : cellsOf(start);
  return emptyPiles(end, piles).find((pile) => cardsIn(start, pile).length > 0);
}

/** The card that each foundation takes next. */
function awaitedCards({ foundations }: Position): Card[] {
  return SUITS.filter((suit) => foundations[suit]! < KING).map((suit) => cardOf(foundations[suit]! + 1, suit));
}
