import type { Move } from '../move';
import type { Position } from '../position';
import type { Rules } from '../rules';

/** In the order that the worker serves them: a verdict never waits for a proof. */
export const GOALS = ['any', 'short', 'par', 'shortest'] as const;
export type Goal = (typeof GOALS)[number];

/** The answer depends only on these fields, never on the machine or the clock. */
export interface Question {
  readonly rules: Rules;
  readonly position: Position;
  readonly goal: Goal;
  /** How many positions the search may look at. */
  readonly budget: number;
  /** A winning line from this position that is already known, for the search to beat. */
  readonly known?: readonly Move[];
}

/** `lowerBound` is proved and counts every single-card move, so a line of that length is a shortest one. */
export type Answer =
  | { readonly verdict: 'winnable'; readonly moves: readonly Move[]; readonly lowerBound: number }
  | { readonly verdict: 'unwinnable' }
  | { readonly verdict: 'unknown'; readonly lowerBound: number };

export type Verdict = Answer['verdict'];

/** The best answer so far of a search that goes on, and how much of its budget is gone. */
export interface Progress {
  readonly answer: Answer;
  readonly spent: number;
}
