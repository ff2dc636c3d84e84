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
  /** The most by which it misjudges a position. A free cell is worth about 400. */
  readonly error: number;
}

export const PLAYERS = {
  beginner: { judgement: EYE, candidates: 1, error: 1400 },
  decent: { judgement: EYE, candidates: 2, error: 1000 },
  expert: { judgement: EYE, candidates: 4, error: 300 },
} as const satisfies Record<string, Player>;

/** The figure's standard error is up to 0.1 for a point of a chart, and 0.04 in full. */
export const TRIES = { chart: 24, full: 128 } as const;

/** Its answer depends on nothing else. */
export interface ChancesQuestion {
  readonly rules: Rules;
  readonly position: Position;
  readonly tries: number;
  /** By default the decent one. */
  readonly player?: Player;
}

/** The share of its seeded tries that the player wins. A share above 0 proves a win, but 0 proves no loss. */
export function* chances({ rules, position, tries, player = PLAYERS.decent }: ChancesQuestion): Steps<number> {
  const kernel = Kernel.at(rules, position);
  try {
    kernel.weigh(player.judgement);
    let wins = 0;
    for (let seed = 1; seed <= tries; seed++) {
      wins += kernel.exports.playTry(seed, player.candidates, player.error);
      yield;
    }
    return wins / tries;
  } finally {
    Kernel.release(kernel);
  }
}
