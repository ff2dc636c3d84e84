import type { Position } from '../position';
import type { Rules } from '../rules';
import type { Question } from './answer';

/** A little fewer positions than an idle machine looks at in a millisecond. */
export const POSITIONS_PER_MS = 2500;

/** In positions. Each comment gives the goal, and the time that the whole budget takes on an idle machine. */
export const BUDGETS = {
  /** `any`, 0.1 s: whether a shuffled deal is worth dealing. */
  glance: 300_000,
  /** The simulated player, 0.4 s: looking for a deal of some difficulty. */
  dealing: 1_500_000,
  /** `any`, 2 s. */
  outlook: 5_000_000,
  /** `any`, 10 s: a verdict that the player has asked for. */
  verdict: 25_000_000,
  /** `short`, 0.04 s in a cold worker: the demo's first move. */
  hasty: 30_000,
  /** `short`, 0.04 s: the figure that is shown until par is final. Half of these are already the shortest. */
  firstPar: 150_000,
  /** `short`, 0.08 s: each position of a review. */
  survey: 240_000,
  /** `short`, 0.5 s: hints, the demo's line and a review's second look. */
  line: 1_500_000,
  /** `par`, 3 s. Few deals need it all, so the average is 0.5 s. */
  par: 10_000_000,
  /** `shortest`, a minute. */
  proof: 150_000_000,
} as const;

/** The one question whose answer is a deal's par. */
export function parQuestion(rules: Rules, position: Position): Question {
  return { rules, position, goal: 'par', budget: BUDGETS.par };
}
