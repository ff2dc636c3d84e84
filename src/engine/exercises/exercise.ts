import type { Autoplay } from '../autoplay';
import type { Goal } from '../goal';
import type { Position } from '../position';
import type { Rules } from '../rules';

/** A position with a goal, which counts only if the game can still be won afterwards. */
export interface Exercise {
  readonly rules: Rules;
  readonly start: Position;
  readonly goal: Goal;
  /** The fewest single-card moves that do it. */
  readonly within: number;
  /** No moves are counted. Each turn must bring the goal nearer instead. */
  readonly isGuided?: boolean;
}

/**
 * A card that went home by itself would spend a move that the goal does not need, so none does. On the way to a win
 * every card goes home once anyway, and a safe one costs nothing.
 */
export function autoplayFor(goal: Goal): Autoplay {
  return goal.kind === 'win' ? 'safe' : 'off';
}
