// A puzzle's number fixes its position, so nothing here may ever change its output.
import { isSafeHome } from '../autoplay';
import { type Goal, isReached } from '../goal';
import type { Move } from '../move';
import { type Position, topCard } from '../position';
import type { Rules } from '../rules';
import type { Steps } from '../steps';
import { leastMoves } from './bound';
import { type Option, keyOf, optionsIn } from './options';

export interface Search {
  readonly rules: Rules;
  readonly goal: Goal;
  /** What `column` and `cell` are measured against. */
  readonly start: Position;
  readonly from: Position;
  /** The longest line wanted. */
  readonly within: number;
  /** True only if that is proved. */
  readonly isLost: (position: Position) => Steps<boolean>;
  /** How many positions it may open before it gives up. */
  readonly effort?: number;
}

export interface Quickest {
  /** Every shorter line that reaches the goal is lost. */
  readonly line: readonly Move[];
  readonly end: Position;
  /** The shortest line met on the way that reaches the goal and loses. */
  readonly trap?: readonly Move[];
}

const POSITIONS_PER_SLICE = 200;

/** Iterative deepening over single-card moves. Without a limit on the effort, no answer proves that there is no line. */
export function* findQuickest(search: Search): Steps<Quickest | undefined> {
  const { rules, goal, start, from, within, isLost, effort = Infinity } = search;
  /** The most moves that were left when each position was opened. */
  const opened = new Map<string, number>();
  const line: Move[] = [];
  let spent = 0;
  let trap: readonly Move[] | undefined;

  function* explore(position: Position, left: number): Steps<Position | undefined> {
    const key = keyOf(position);
    if ((opened.get(key) ?? -1) >= left || spent++ >= effort) return undefined;
    opened.set(key, left);
    if (spent % POSITIONS_PER_SLICE === 0) yield;
    if (isReached(goal, start, position)) {
      if (!(yield* isLost(position))) return position;
      // No line wins from a lost position, so there is no need to go on from it.
      trap ??= [...line];
      return undefined;
    }
    for (const option of worthTrying(rules, goal, position)) {
      if (leastMoves(goal, start, option.position) >= left) continue;
      line.push(option.move);
      const end = yield* explore(option.position, left - 1);
      if (end) return end;
      line.pop();
    }
    return undefined;
  }

  for (let length = leastMoves(goal, start, from); length <= within && spent < effort; length++) {
    const end = yield* explore(from, length);
    if (end) return { line, end, trap };
  }
  return undefined;
}

/** On the way to a win every card goes home once, so sending a safe one at once never costs a move. */
export function worthTrying(rules: Rules, goal: Goal, position: Position): Option[] {
  const options = optionsIn(rules, position);
  if (goal.kind !== 'win') return options;
  const safe = options.find(
    ({ move }) => move.to === 'F' && isSafeHome(rules, position, topCard(position, move.from)!),
  );
  return safe ? [safe] : options;
}
