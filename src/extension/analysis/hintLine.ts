import type { Move } from '../../engine/move';
import type { Position } from '../../engine/position';
import { NEAR, aimOf } from '../../engine/reasons/aim';
import { digsIn } from '../../engine/reasons/digs';
import { inPlanOrder } from '../../engine/reasons/planOrder';
import type { Rules } from '../../engine/rules';
import type { Answer } from '../../engine/solver/answer';
import { BUDGETS } from '../../engine/solver/budgets';
import type { Book } from './book';
import { goodLine } from './goodLine';
import type { Ask } from './solver';

/** A hint whose point can be seen is worth a win that is this many moves longer. */
const MOST_DETOUR = 4;
/** About 12 ms each. */
const MOST_TRIES = 3;

/** A short win to take a hint from. */
export async function hintLine(ask: Ask, book: Book, position: Position): Promise<Answer> {
  const answer = await goodLine(ask, book, position, BUDGETS.line);
  if (answer.verdict !== 'winnable') return answer;
  return { ...answer, moves: await plainerLine(ask, book.rules, position, answer.moves) };
}

/** `line`, unless its first gain is far off and a win that is nearly as short begins with a near one. */
export async function plainerLine(
  ask: Ask,
  rules: Rules,
  position: Position,
  line: readonly Move[],
): Promise<readonly Move[]> {
  const isPlain = (moves: readonly Move[]): boolean =>
    aimOf(rules, position, inPlanOrder(rules, position, moves)).within <= NEAR;
  if (line.length === 0 || isPlain(line)) return line;
  for (const { moves, after } of digsIn(rules, position, NEAR).slice(0, MOST_TRIES)) {
    const rest = await ask({ rules, position: after, goal: 'short', budget: BUDGETS.hasty });
    const other = rest.verdict === 'winnable' ? [...moves, ...rest.moves] : undefined;
    if (other && other.length <= line.length + MOST_DETOUR && isPlain(other)) return other;
  }
  return line;
}
