// The line that hints follow: a win that a person would play, which is seldom the shortest.
import type { Action } from '../../engine/action';
import { movesOf, newGame, play, turnAt } from '../../engine/game';
import type { Position } from '../../engine/position';
import { aimOf } from '../../engine/reasons/aim';
import { trace } from '../../engine/reasons/trace';
import type { Rules } from '../../engine/rules';
import type { Answer } from '../../engine/solver/answer';
import { type Advice, hintIn } from './advice';
import { type Book, emptyBook, withHintLine } from './book';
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

/** The move that a hint would give. Nothing if the solver finds no win. */
export async function betterMove(ask: Ask, rules: Rules, position: Position): Promise<Advice | undefined> {
  const book = emptyBook(rules);
  return hintIn(withHintLine(book, position, await hintLine(ask, book, position)), position, 'safe');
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
