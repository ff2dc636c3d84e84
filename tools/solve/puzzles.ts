import { formatCard } from '../../src/engine/card';
import { formatPosition } from '../../src/engine/formats/exportGame';
import { stepAll } from '../../src/engine/move';
import { formatMove } from '../../src/engine/notation';
import { performNow } from '../../src/extension/analysis/worker/tasks';

/** A puzzle as one line of JSON. Its moves reach the goal, and go on to win. */
export function puzzleLine(number: number): string {
  const { rules, level, start, goal, within, solution, deadEnds, trap } = performNow('puzzle', number);
  const end = stepAll(rules, start, solution);
  const rest = end.ok && performNow('solve', { rules, position: end.value, goal: 'any', budget: Infinity });
  if (!rest || rest.verdict !== 'winnable') throw new Error(`The solution of puzzle ${number} does not win`);
  return JSON.stringify({
    number,
    level,
    board: formatPosition(start),
    goal: goal.kind === 'home' ? { ...goal, card: formatCard(goal.card) } : goal,
    within,
    moves: [...solution, ...rest.moves].map(formatMove),
    deadEnds,
    trap: trap?.map(formatMove),
  });
}
