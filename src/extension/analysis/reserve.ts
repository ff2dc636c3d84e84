// Wins that keep one free cell empty.
import { emptyCells } from '../../engine/goal';
import type { Position } from '../../engine/position';
import { follow, placementOf, placementsOf } from '../../engine/reasons/imitate';
import { timesFull } from '../../engine/reasons/lineActions';
import { type TracedMove, untraced } from '../../engine/reasons/trace';
import type { Rules } from '../../engine/rules';
import type { Ask } from './solver';

/** In positions: for a verdict with one free cell fewer, and for a short line. */
interface Budget {
  readonly verdict: number;
  readonly line: number;
}

/** For the position that a hint is asked in, for one that is a plan away from it, and for any later one. */
export const FIRST_LOOK: Budget = { verdict: 500_000, line: 360_000 };
export const SECOND_LOOK: Budget = { verdict: 30_000, line: 130_000 };
export const LATER_LOOK: Budget = { verdict: 20_000, line: 70_000 };
/** How many positions of a line are tried for a win with a reserve, and how many moves longer that win may be. */
const MOST_SWITCHES = 3;
const MOST_DETOUR = 4;

/** A win that never fills the last free cell is a win of the same game with one free cell fewer. */
export async function winWithReserve(
  ask: Ask,
  rules: Rules,
  start: Position,
  budget: Budget,
  toBeat: readonly TracedMove[] = [],
): Promise<TracedMove[] | undefined> {
  const spare = start.cells.lastIndexOf(null);
  if (spare < 0) return undefined;
  const position = { ...start, cells: start.cells.filter((_, index) => index !== spare) };
  const smaller = { rules: { ...rules, cells: rules.cells - 1 }, position };
  const known = untraced(follow(smaller.rules, position, toBeat.map(placementOf)).moves);
  const first = await ask({ ...smaller, goal: 'any', budget: budget.verdict, known });
  if (first.verdict !== 'winnable') return undefined;
  const short = await ask({ ...smaller, goal: 'short', budget: budget.line, known: first.moves });
  const { moves } = short.verdict === 'winnable' ? short : first;
  return follow(rules, start, placementsOf(smaller.rules, position, moves)).moves;
}

/** Follows a line that needs the last free cell only until a win can do without it. */
export async function regainReserve(
  ask: Ask,
  rules: Rules,
  line: readonly TracedMove[],
): Promise<readonly TracedMove[]> {
  const comebacks = line.flatMap(({ before, after }, index) =>
    emptyCells(before) === 0 && emptyCells(after) > 0 && timesFull(line.slice(index)) > 0 ? [index + 1] : [],
  );
  for (const length of comebacks.slice(0, MOST_SWITCHES)) {
    const opening = line.slice(0, length);
    // If the free cells were full to begin with, this is the first chance to keep a reserve, and any such win will do.
    const isFirstChance = timesFull(opening) === 0;
    const rest = await winWithReserve(ask, rules, opening.at(-1)!.after, isFirstChance ? FIRST_LOOK : SECOND_LOOK);
    if (rest && (isFirstChance || length + rest.length <= line.length + MOST_DETOUR)) return [...opening, ...rest];
  }
  return line;
}
