// What the solver and the coach make of a try at an exercise.
import { isSameAction } from '../../engine/action';
import type { Exercise } from '../../engine/exercises/exercise';
import type { Judgement } from '../../engine/exercises/judge';
import { type Game, moveCount, positionOf, turnAt } from '../../engine/game';
import type { Fatal } from '../../engine/reasons/fatal';
import { BUDGETS } from '../../engine/solver/budgets';
import { emptyBook, withLine } from './book';
import { goodLine } from './goodLine';
import type { JobTools } from './job';
import { whyFatal } from './reasons';
import type { Mistake } from './review';

/** A loss comes with its reason. `undecided` is a move that the solver could neither win from nor rule out. */
export type Finding = (Judgement & { readonly fatal?: Fatal }) | { readonly kind: 'undecided' };

export async function judgeGoal(tools: JobTools, exercise: Exercise, game: Game): Promise<Finding> {
  return withReason(tools, game, await tools.perform('judge', { exercise, game }));
}

/** `game` starts at the mistake's position. Any turn mends a fatal move if it saves the game, and another if it saves moves. */
export async function judgeMending(tools: JobTools, mistake: Mistake, game: Game): Promise<Finding> {
  const { rules, cursor: node } = game;
  const { cost, line } = mistake;
  if (node === 0) return { kind: 'open', way: line };
  const position = positionOf(game);
  const answer =
    cost.kind === 'fatal'
      ? await tools.ask({ rules, position, goal: 'any', budget: BUDGETS.verdict })
      : await goodLine(tools.ask, withLine(emptyBook(rules), mistake.position, line), position, BUDGETS.line);
  if (answer.verdict === 'unknown') return { kind: 'undecided' };
  if (answer.verdict === 'unwinnable') return withReason(tools, game, { kind: 'lost', node });
  const isRepeat = isSameAction(turnAt(game)!.action, mistake.played);
  const wasted = moveCount(game) + answer.moves.length - line.length;
  return cost.kind === 'fatal' || (wasted < cost.moves && !isRepeat) ? { kind: 'solved' } : { kind: 'astray', node };
}

async function withReason(tools: JobTools, game: Game, judgement: Judgement): Promise<Finding> {
  return judgement.kind === 'lost' ? { ...judgement, fatal: await whyFatal(tools, game, judgement.node) } : judgement;
}
