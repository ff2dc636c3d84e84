import { finish } from '../steps';
import type { Answer, Progress, Question } from './answer';
import { Findings } from './findings';
import { Kernel } from './kernel';
import { Searches, type Work } from './searches';
import { EASE } from './weights';
import { passWithin, widen } from './widening';

const SLICE_MS = 4;
/** A search for the shortest line gives the beams this share of its budget, up to a limit. */
const BEAM_SHARE = 1 / 8;
const MAX_BEAM_POSITIONS = 30_000_000;
/** The widths of par's beams, and the share of its budget by which a proof must end. */
const PAR = { openingWidths: [8, 60, 600], proofShare: 0.3, lastWidth: 11_000 };

/** Yields its progress every few milliseconds, and returns the answer. The clock decides nothing else. */
export function* solve(question: Question, now: () => number): Generator<Progress, Answer, void> {
  const findings = new Findings(question);
  const kernel = Kernel.at(question.rules, question.position);
  try {
    const work = search(question, new Searches(kernel, findings));
    let resumed = now();
    while (!work.next().done && findings.spent < question.budget) {
      if (Math.abs(now() - resumed) < SLICE_MS) continue;
      yield { answer: findings.answer, spent: findings.spent };
      resumed = now();
    }
    return findings.answer;
  } finally {
    Kernel.release(kernel);
  }
}

export function solveNow(question: Question): Answer {
  return finish(solve(question, () => 0));
}

function* search({ goal, budget }: Question, searches: Searches): Work {
  const { findings } = searches;
  if (findings.answer.verdict === 'unknown') yield* searches.decide(EASE);
  if (findings.answer.verdict === 'unknown') yield* searches.sweep();
  if (goal === 'any' || findings.answer.verdict !== 'winnable' || findings.isFinal) return;
  searches.bound();
  if (goal === 'par') return yield* findPar(searches, budget);
  yield* widen(searches, goal === 'shortest' ? Math.min(BEAM_SHARE * budget, MAX_BEAM_POSITIONS) : budget);
  yield* searches.prove(Infinity);
}

/** Deepening proves most deals sooner than a beam would. Where it cannot, one wide beam nearly always finds the best line. */
function* findPar(searches: Searches, budget: number): Work {
  for (const width of PAR.openingWidths) yield* passWithin(searches, budget, width);
  yield* searches.prove(PAR.proofShare * budget);
  yield* passWithin(searches, budget, PAR.lastWidth);
}
