import type { Position } from '../position';
import type { Rules } from '../rules';
import type { Question } from './answer';

/** In positions. Each comment gives the goal, and the time that the whole budget takes on an idle machine. */
export const BUDGETS = {
  /** `any`, 0.1 s: whether a shuffled deal is worth dealing. */
  glance: 40_000,
  /** `any`, 2 s. */
  outlook: 800_000,
  /** `any`, 10 s: a verdict that the player has asked for. */
  verdict: 4_000_000,
  /** `short`, 0.1 s in a cold worker: the demo's first move. */
  hasty: 3_000,
  /** `short`, 0.08 s: each position of a review. */
  survey: 8_000,
  /** `short`, 0.5 s: hints, the demo's line and a review's second look. */
  line: 50_000,
  /** `par`, 1 s a deal on average. */
  par: 200_000,
  /** `shortest`, a minute. */
  proof: 12_000_000,
} as const;

/** The one question whose answer is a deal's par. */
export function parQuestion(rules: Rules, position: Position): Question {
  return { rules, position, goal: 'par', budget: BUDGETS.par };
}
