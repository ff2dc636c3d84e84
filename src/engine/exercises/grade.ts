// A puzzle's number fixes its level, so nothing here may ever change its output.
import { isReached } from '../goal';
import type { Position } from '../position';
import { seededRandom } from '../shuffle';
import type { Steps } from '../steps';
import { leastMoves } from './bound';
import { keyOf } from './options';
import { type Search, worthTrying } from './search';

const SIMPLE_PLAYERS = 10;

/** How many dead ends a simple player meets before solving it, on average. */
export function* countDeadEnds(search: Search): Steps<number> {
  const random = seededRandom(0);
  let total = 0;
  for (let player = 0; player < SIMPLE_PLAYERS; player++) total += yield* playSimply(search, random);
  return total / SIMPLE_PLAYERS;
}

/** This player counts the cards in the way, heads straight for the goal, and undoes a move only at a dead end. */
function* playSimply({ rules, goal, start, from, within, isLost }: Search, random: () => number): Steps<number> {
  const tried = new Map<string, number>();
  let deadEnds = 0;

  function* solves(position: Position, left: number): Steps<boolean> {
    const key = keyOf(position);
    if ((tried.get(key) ?? -1) >= left) return false;
    tried.set(key, left);
    const isAtGoal = isReached(goal, start, position);
    if (isAtGoal && !(yield* isLost(position))) return true;
    const options = (isAtGoal ? [] : worthTrying(rules, goal, position))
      .map((option) => ({ next: option.position, distance: leastMoves(goal, start, option.position) }))
      .filter(({ distance }) => distance < left)
      .map(({ next, distance }) => ({ next, order: distance + random() }))
      .sort((one, other) => one.order - other.order);
    if (options.length === 0) deadEnds++;
    for (const { next } of options) if (yield* solves(next, left - 1)) return true;
    return false;
  }

  yield* solves(from, within);
  yield;
  return deadEnds;
}
