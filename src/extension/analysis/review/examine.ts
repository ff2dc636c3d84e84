import { type NodeId, moveCount, positionOf, turnAt } from '../../../engine/game';
import type { Move } from '../../../engine/move';
import type { Answer } from '../../../engine/solver/answer';
import { BUDGETS } from '../../../engine/solver/budgets';
import type { Ask } from '../solver';
import { type Appraisal, appraise, bestLine, costOf, weightOf } from './appraisal';
import { carryLine } from './carry';
import { withFinding } from './findings';

/** A move that a line at hand shows to be free needs only this part of a budget, to catch what that line wastes. */
const GLANCE = 1 / 8;

/** Searches a node's position for a win shorter than the best at hand. */
export async function examine(ask: Ask, appraisal: Appraisal, node: NodeId, most: number): Promise<Appraisal> {
  const { game, worths } = appraisal;
  const parent = turnAt(game, node)?.parent;
  const before = parent === undefined ? undefined : worths[parent];
  const known = lineAtHand(appraisal, node);
  const total = moveCount(game, node) + (known?.length ?? Infinity);
  if (known && total === worths[node]!.least)
    return filed(appraisal, node, { verdict: 'winnable', moves: known, lowerBound: known.length }, most);
  const budget = known && before?.isJudged && total <= before.best ? Math.ceil(most * GLANCE) : most;
  const question = { rules: game.rules, position: positionOf(game, node), goal: 'short', budget, known } as const;
  let answer = await ask(question);
  // After one position that could not be decided, the next are seldom worth the wait.
  if (answer.verdict === 'unknown' && !(before?.isJudged && before.best === Infinity)) {
    answer = await ask({ ...question, goal: 'any', budget: BUDGETS.outlook });
    if (answer.verdict === 'winnable') answer = await ask({ ...question, known: answer.moves });
  }
  return filed(appraisal, node, answer, budget);
}

/** Carries each win across the costly moves that follow it, so that a line found late blames no move unfairly. */
export function reconcile(start: Appraisal): Appraisal {
  let appraisal = start;
  for (let node = 1; node <= start.game.turns.length; node++) {
    const cost = costOf(appraisal, node);
    const moves = cost?.kind === 'moves' && weightOf(cost) > cost.least ? lineAtHand(appraisal, node) : undefined;
    if (moves && moveCount(start.game, node) + moves.length < appraisal.worths[node]!.best)
      appraisal = filed(appraisal, node, { verdict: 'winnable', moves, lowerBound: 0 }, 0);
  }
  return appraisal;
}

export function filed({ game, findings }: Appraisal, node: NodeId, answer: Answer, budget: number): Appraisal {
  return appraise(game, withFinding(findings, positionOf(game, node), { answer, budget }));
}

function lineAtHand(appraisal: Appraisal, node: NodeId): readonly Move[] | undefined {
  const parent = turnAt(appraisal.game, node)?.parent;
  const earlier = parent === undefined ? undefined : bestLine(appraisal, parent);
  const own = bestLine(appraisal, node);
  const carried = earlier && carryLine(appraisal.game, node, earlier);
  return carried && carried.length < (own?.length ?? Infinity) ? carried : own;
}
