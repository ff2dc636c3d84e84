// Why this move: the plan that it belongs to, and its part in that plan.
import { type Action, expand } from '../action';
import { type Card, KING, SUITS, cardOf } from '../card';
import { type Goal, isReached } from '../goal';
import { type Move, stepAll } from '../move';
import { type Position, cardsFrom, cardsIn, isCell, pileOf, topCard } from '../position';
import type { Rules } from '../rules';
import { follow, placementOf } from './imitate';
import { fillsLastCell, firstAction } from './lineActions';
import type { Marks } from './marks';
import { type Point, type WayBack, pointOf, wayBackOf } from './point';
import { type TracedMove, trace } from './trace';

/** A gain within this many moves is easy to follow, and one beyond the horizon is too far to point to. */
export const NEAR = 8;
const HORIZON = 12;
/** How many moves of the line are searched for what a move is good for. */
const SIGHT = 30;

/** What a plan is for. It names no pile, so it holds wherever the player has put the cards. */
export interface Target {
  /** The card goes home, is the last to leave its column, leaves its free cell, or is uncovered. */
  readonly kind: 'home' | 'column' | 'cell' | 'uncover';
  readonly card: Card;
  /** That happens after this many single-card moves of the line. */
  readonly within: number;
}

export interface Aim extends Target {
  readonly action: Action;
  /** How many of the plan's moves come after the action. */
  readonly further: number;
  /** The moves to preview. */
  readonly plan: readonly Move[];
  /** An earlier move began the plan. */
  readonly isUnderWay: boolean;
  readonly point?: Point;
  /** For an action that fills the last free cell. */
  readonly wayBack?: WayBack;
}

/** `line` wins from `position`, and begins with the moves of `action`. `underWay` is a plan that has been named before. */
export function aimOf(
  rules: Rules,
  position: Position,
  line: readonly Move[],
  action: Action = { ...line[0]!, count: 1 },
  underWay?: Target,
): Aim {
  const expanded = expand(rules, position, action);
  const own = expanded.ok ? expanded.value.length : 1;
  const moves = trace(rules, position, line.slice(0, own + SIGHT));
  const target = underWay ?? targetOf(rules, moves, own);
  const within = Math.max(own, target.within);
  return {
    ...target,
    within,
    action,
    further: within - own,
    plan: line.slice(0, within),
    isUnderWay: underWay !== undefined,
    point: pointOf(rules, action, moves, { own, within }),
    // In a tight game the last free cell can stay full for longer than `SIGHT`, so this reads the whole line.
    wayBack: fillsLastCell(moves[own - 1]!) ? wayBackOf(trace(rules, position, line), own) : undefined,
  };
}

/** The nearest gain that needs the action, whose moves are the line's first `own`. Else the card that it digs for. */
export function targetOf(
  rules: Rules,
  line: readonly TracedMove[],
  own = firstAction(rules, line).moves.length,
): Target {
  const start = line[0]!.before;
  for (let within = own; within <= Math.min(line.length, own - 1 + HORIZON); within++) {
    const move = line[within - 1]!;
    const gain = gainsOf(start, move, within).find(
      (each) => isReached(goalOf(each)!, start, move.after) && !isReachedWithout(rules, each, line, own),
    );
    if (gain) return gain;
  }
  const { from } = line[0]!;
  let within = own;
  const isParkedToo = (move?: TracedMove): boolean =>
    move?.from === from && isCell(move.to) && cardsIn(move.before, from).length > 1;
  while (isParkedToo(line[within])) within++;
  const last = line[within - 1]!;
  return { kind: 'uncover', card: topCard(last.after, from) ?? last.card, within };
}

export function isNearGain({ kind, within }: Target): boolean {
  return kind !== 'uncover' && within <= NEAR;
}

/** Nothing for a plan that only uncovers a card. */
export function goalOf({ kind, card }: Target): Goal | undefined {
  if (kind === 'uncover') return undefined;
  return kind === 'home' ? { kind, card } : { kind };
}

/** The cards that an aim is about. Until the move is revealed, they do not single out its card if that would tell all. */
export function aimMarks(position: Position, { kind, card, further, isUnderWay }: Aim, isRevealed: boolean): Marks {
  const isHidden = further === 0 && !isRevealed && !isUnderWay;
  if (isHidden && kind === 'home') return { cards: awaitedCards(position) };
  if (isHidden && kind === 'cell') return { cards: position.cells.filter((parked) => parked !== null) };
  if (kind === 'column') return { cards: cardsIn(position, pileOf(position, card)) };
  return { cards: cardsFrom(position, card), chief: card };
}

/** What a move might have gained since `start`, the most telling first. */
function gainsOf(start: Position, { from, to, card, after }: TracedMove, within: number): Target[] {
  const emptied = start.columns.find((cards, index) => cards.length > 0 && after.columns[index]!.length === 0);
  const gains: Target[] = [];
  if (to === 'F') gains.push({ kind: 'home', card, within });
  if (emptied) gains.push({ kind: 'column', card: emptied[0]!, within });
  if (isCell(from) && start.cells.includes(card)) gains.push({ kind: 'cell', card, within });
  return gains;
}

/** Whether the rest of the plan would do without the action: with the same cards, or between the same piles. */
function isReachedWithout(rules: Rules, target: Target, line: readonly TracedMove[], own: number): boolean {
  const start = line[0]!.before;
  const rest = line.slice(own, target.within);
  const goal = goalOf(target)!;
  let position = start;
  for (const move of rest) {
    position = follow(rules, position, [placementOf(move)]).end;
    if (isReached(goal, start, position)) return true;
  }
  const replayed = stepAll(rules, start, rest);
  return replayed.ok && isReached(goal, start, replayed.value);
}

/** The card that each foundation takes next. */
function awaitedCards({ foundations }: Position): Card[] {
  return SUITS.filter((suit) => foundations[suit]! < KING).map((suit) => cardOf(foundations[suit]! + 1, suit));
}
