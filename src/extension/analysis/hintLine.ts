// The line that hints follow: a win that a person would play, which is seldom the shortest.
import type { Action } from '../../engine/action';
import { isSafeHome } from '../../engine/autoplay';
import { movesOf, newGame, play, turnAt } from '../../engine/game';
import type { Position } from '../../engine/position';
import { aimOf } from '../../engine/reasons/aim';
import { follow, placementOf } from '../../engine/reasons/imitate';
import { firstAction, timesFull } from '../../engine/reasons/lineActions';
import { type TracedMove, trace } from '../../engine/reasons/trace';
import type { Rules } from '../../engine/rules';
import type { Answer } from '../../engine/solver/answer';
import { type Advice, adviceOn } from './advice';
import { type Book, emptyBook } from './book';
import { goodLine } from './goodLine';
import { plainerLine } from './plainerLine';
import { FIRST_LOOK, regainReserve, winWithReserve } from './reserve';
import type { Ask } from './solver';

/** It keeps a free cell in reserve where it can, and takes one plan at a time, the plainest first. */
export async function hintLine(ask: Ask, book: Book, position: Position): Promise<Answer> {
  const { rules } = book;
  const reserved = await winWithReserve(ask, rules, position, FIRST_LOOK);
  if (reserved) return { verdict: 'winnable', moves: await plainerLine(ask, rules, reserved), lowerBound: 0 };
  const answer = await goodLine(ask, book, position, FIRST_LOOK.line);
  if (answer.verdict !== 'winnable') return answer;
  const line = await regainReserve(ask, rules, trace(rules, position, answer.moves));
  return { ...answer, moves: await plainerLine(ask, rules, line) };
}

/** The move that a hint would give, to set against a player's own. Nothing if the solver finds no win. */
export async function betterMove(ask: Ask, rules: Rules, position: Position): Promise<Advice | undefined> {
  const answer = await hintLine(ask, emptyBook(rules), position);
  if (answer.verdict !== 'winnable') return undefined;
  return adviceOn(rules, choiceFirst(rules, trace(rules, position, answer.moves)), 'safe');
}

/** A safe card can go home at any time, so that is no better move. The first real choice comes before it, if it can. */
function choiceFirst(rules: Rules, line: readonly TracedMove[]): readonly TracedMove[] {
  const start = line.findIndex(({ to, before, card }) => to !== 'F' || !isSafeHome(rules, before, card));
  if (start <= 0) return line;
  const end = start + firstAction(rules, line.slice(start)).moves.length;
  const reordered = [...line.slice(start, end), ...line.slice(0, start), ...line.slice(end)];
  const { moves, blocked } = follow(rules, line[0]!.before, reordered.map(placementOf));
  return blocked || timesFull(moves) > timesFull(line) ? line : moves;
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
  const line = [...movesOf(turn), ...answer.moves];
  return { action, followUp: turn.automatic, aim: aimOf(rules, position, line, action), line };
}
