// An estimate of how likely a person is to win. `kernel/player.ts` is the simulated player.
import type { Position } from '../position';
import type { Rules } from '../rules';
import type { Steps } from '../steps';
import { Kernel } from './kernel';
import { type Estimate, EYE } from './weights';

export interface Player {
  readonly judgement: Estimate;
  /** From how many of the best-looking steps it thinks one step further. */
  readonly candidates: number;
  /** The most by which it misjudges a position. A free cell is worth about 300. */
  readonly error: number;
}

export const PLAYERS = {
  beginner: { judgement: EYE, candidates: 1, error: 1400 },
  decent: { judgement: EYE, candidates: 2, error: 1000 },
  expert: { judgement: EYE, candidates: 4, error: 300 },
} as const satisfies Record<string, Player>;

/** The figure's standard error is up to 0.1 for a point of a chart, and 0.05 in full. */
export const TRIES = { chart: 24, full: 100 } as const;

/** Its answer depends on nothing else. */
export interface ChancesQuestion {
  readonly rules: Rules;
  readonly position: Position;
  readonly tries: number;
  /** How many tries to skip, so that a figure can be refined without playing them again. */
  readonly firstTry?: number;
  /** By default the decent one. */
  readonly player?: Player;
}

export interface Try {
  readonly isWon: boolean;
  /** How many positions the player looked at. */
  readonly spent: number;
}

/** The share of its tries that the player wins. A share above 0 proves a win, but 0 proves no loss. */
export function* chances(question: ChancesQuestion): Steps<number> {
  let wins = 0;
  for (const { isWon } of playTries(question)) {
    if (isWon) wins++;
    yield;
  }
  return wins / question.tries;
}

/** A try's number is its seed, in every position. */
export function* playTries(question: ChancesQuestion): Generator<Try, void, void> {
  const { rules, position, tries, firstTry = 0, player = PLAYERS.decent } = question;
  const kernel = Kernel.at(rules, position);
  const { exports } = kernel;
  try {
    kernel.weigh(player.judgement);
    for (let seed = firstTry + 1; seed <= firstTry + tries; seed++) {
      const isWon = exports.playTry(seed, player.candidates, player.error) === 1;
      yield { isWon, spent: exports.spent.value };
    }
  } finally {
    Kernel.release(kernel);
  }
}
