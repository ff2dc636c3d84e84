import type { Autoplay } from '../autoplay';
import { type Game, newGame, play } from '../game';
import type { Goal } from '../goal';
import type { Move } from '../move';
import type { Position } from '../position';
import type { Refusal } from '../refusal';
import { type Result, ok } from '../result';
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

export interface SolvedExercise extends Exercise {
  /** It reaches the goal after `within` moves, and goes on to win. */
  readonly solution: readonly Move[];
  /** A line that reaches the goal in no more moves, and loses. */
  readonly trap?: readonly Move[];
}

/**
 * A card that went home by itself would spend a move that the goal does not need, so none does. On the way to a win
 * every card goes home once anyway, and a safe one costs nothing.
 */
export function autoplayFor(goal: Goal): Autoplay {
  return goal.kind === 'win' ? 'safe' : 'off';
}

/** The solution up to the goal, a turn for each move. On the way to a win, the moves home follow by themselves. */
export function solutionGame({ rules, start, goal, within, solution }: SolvedExercise): Result<Game, Refusal> {
  const turns: Move[][] = [];
  for (const move of solution.slice(0, within)) {
    if (goal.kind === 'win' && move.to === 'F' && turns.length > 0) turns.at(-1)!.push(move);
    else turns.push([move]);
  }
  return turns.reduce<Result<Game, Refusal>>(
    (game, [first, ...followUp]) => (game.ok ? play(game.value, { ...first!, count: 1 }, followUp) : game),
    ok(newGame(rules, start)),
  );
}
