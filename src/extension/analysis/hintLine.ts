import type { Action } from '../../engine/action';
import { movesOf, newGame, play, turnAt } from '../../engine/game';
import type { Move } from '../../engine/move';
import type { Position } from '../../engine/position';
import { NEAR, aimOf } from '../../engine/reasons/aim';
import { digsIn } from '../../engine/reasons/digs';
import { inPlanOrder } from '../../engine/reasons/planOrder';
import type { Rules } from '../../engine/rules';
import type { Answer } from '../../engine/solver/answer';
import { BUDGETS } from '../../engine/solver/budgets';
import { type Advice, advise } from './advice';
import { type Book, emptyBook, withAnswer } from './book';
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

/** The move that a hint would give. Nothing if the solver finds no win. */
export async function betterMove(ask: Ask, rules: Rules, position: Position): Promise<Advice | undefined> {
  const book = emptyBook(rules);
  return advise(withAnswer(book, position, await hintLine(ask, book, position)), position, 'safe');
}

/** A given action, followed by the line that hints would take. Nothing if the solver finds no win after it. */
export async function adviceFor(
  ask: Ask,
  rules: Rules,
  position: Position,
  action: Action,
): Promise<Advice | undefined> {
  const played = play(newGame(rules, position), action, 'safe');
  if (!played.ok) return undefined;
  const turn = turnAt(played.value)!;
  const answer = await hintLine(ask, emptyBook(rules), turn.after);
  if (answer.verdict !== 'winnable') return undefined;
  const line = [...movesOf(turn), ...inPlanOrder(rules, turn.after, answer.moves)];
  return { action, followUp: turn.automatic, aim: aimOf(rules, position, line, action), line };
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
