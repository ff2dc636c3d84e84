import { type Exercise, autoplayFor } from '../../../src/engine/exercises/exercise';
import { type Game, newGame, play } from '../../../src/engine/game';
import { isReached } from '../../../src/engine/goal';
import { type Move, legalMoves, step } from '../../../src/engine/move';
import type { Position } from '../../../src/engine/position';
import type { Rules } from '../../../src/engine/rules';
import { solveNow } from '../../../src/engine/solver/solve';
import { performNow } from '../../../src/extension/analysis/worker/tasks';
import { action, valueOf } from '../support';

export const canWin = (rules: Rules, position: Position) =>
  solveNow({ rules, position, goal: 'any', budget: Infinity }).verdict === 'winnable';

/** `3A 25x3` */
export function played(exercise: Exercise, line: string): Game {
  const words = line.split(' ').filter(Boolean);
  const autoplay = autoplayFor(exercise.goal);
  return words.reduce(
    (game, word) => valueOf(play(game, action(word), autoplay)),
    newGame(exercise.rules, exercise.start),
  );
}

export const judge = (exercise: Exercise, line: string) =>
  performNow('judge', { exercise, game: played(exercise, line) });

/** An oracle that shares no search with the puzzles: every legal move is tried, breadth first. A win is left to the solver. */
export function fewestMoves({ rules, start, goal }: Exercise): number {
  if (goal.kind === 'win') {
    const answer = solveNow({ rules, position: start, goal: 'shortest', budget: 10_000_000 });
    if (answer.verdict !== 'winnable' || answer.moves.length !== answer.lowerBound) throw new Error('Not proved');
    return answer.lowerBound;
  }
  const seen = new Set<string>();
  const isNew = (position: Position) => seen.size < seen.add(shapeOf(position)).size;
  for (let layer = [start], moves = 0; layer.length > 0; moves++) {
    if (layer.some((position) => isReached(goal, start, position) && canWin(rules, position))) return moves;
    layer = layer
      .flatMap((from) => legalMoves(rules, from).map((move) => valueOf(step(rules, from, move))))
      .filter(isNew);
  }
  return Infinity;
}

export const shapeOf = ({ columns, cells }: Position) =>
  `${columns.map(String).sort().join('/')}|${[...cells].sort().join()}`;

/** Every line that meets the goal in time and leaves a win, found by trying every legal move. One free cell stands for all. */
export function solutionsOf(exercise: Exercise, position = exercise.start, line: Move[] = []): Move[][] {
  const { rules, start, goal, within } = exercise;
  if (isReached(goal, start, position)) return canWin(rules, position) ? [line] : [];
  if (line.length === within) return [];
  const seen = new Set([shapeOf(position)]);
  return legalMoves(rules, position).flatMap((move) => {
    const next = valueOf(step(rules, position, move));
    return seen.size < seen.add(shapeOf(next)).size ? solutionsOf(exercise, next, [...line, move]) : [];
  });
}
