import { numberedDeal } from '../../src/engine/deal';
import { formatMove } from '../../src/engine/notation';
import type { Answer, Question } from '../../src/engine/solver/answer';
import { POSITIONS_PER_MS, parQuestion } from '../../src/engine/solver/budgets';
import { solve } from '../../src/engine/solver/solve';
import type { SolveOptions } from './options';

export interface SolvedDeal {
  readonly deal: number;
  readonly answer: Answer;
  readonly ms: number;
}

type Task = Pick<SolveOptions, 'rules' | 'goal' | 'ms'>;

const now = (): number => performance.now();

/** The solver counts positions, so the time limit is kept here. */
export function solveDeal(deal: number, task: Task): SolvedDeal {
  const question = questionOf(deal, task);
  const began = now();
  const search = solve(question, now);
  for (;;) {
    const next = search.next();
    const ms = now() - began;
    if (next.done) return { deal, answer: next.value, ms };
    if (ms < task.ms) continue;
    search.return(next.value.answer);
    return { deal, answer: next.value.answer, ms };
  }
}

/** The budget is what the search plans for. Only the beams must end within the time to be of any use. */
function questionOf(deal: number, { rules, goal, ms }: Task): Question {
  const position = numberedDeal(rules, deal).start;
  if (goal === 'par') return parQuestion(rules, position);
  const ample = { any: Infinity, short: 1, shortest: 2 }[goal];
  return { rules, position, goal, budget: ample * POSITIONS_PER_MS * ms };
}

/** Deal, verdict, lower bound, milliseconds and moves, with tabs between. What does not apply is left empty. */
export function formatSolvedDeal({ deal, answer, ms }: SolvedDeal): string {
  const lowerBound = answer.verdict === 'unwinnable' ? '' : answer.lowerBound;
  const moves = answer.verdict === 'winnable' ? answer.moves.map(formatMove).join(' ') : '';
  return [deal, answer.verdict, lowerBound, ms.toFixed(1), moves].join('\t');
}
