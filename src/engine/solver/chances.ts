// A position's chances are the share of its tries that a simulated player wins: an estimate of how a person would fare.
// These are the questions and answers. `player.ts` and `dealInBand.ts` work them out.
import type { Deal } from '../deal';
import type { Position } from '../position';
import type { Rules } from '../rules';
import type { Shuffler } from '../shuffler';
import type { Estimate } from './weights';

/** The figure's standard error is up to 0.07 for a point of a chart, and 0.05 in full. */
export const TRIES = { chart: 50, full: 100 } as const;

export interface Player {
  readonly judgement: Estimate;
  /** The most by which it misjudges a position. A free cell is worth about 300. */
  readonly error: number;
}

/** The answer depends only on these fields, never on the machine or the clock. */
export interface ChancesQuestion {
  readonly rules: Rules;
  readonly position: Position;
  readonly tries: number;
  /** How many tries to skip, so that a figure can be refined without playing them again. */
  readonly firstTry?: number;
  /** Another player than the usual one, to compare with. */
  readonly player?: Player;
}

/** A deal's difficulty. The bands are the same in every game and size. */
export type Band = 'easy' | 'medium' | 'hard';

export function bandOf(chances: number): Band {
  if (chances >= 0.75) return 'easy';
  return chances >= 0.4 ? 'medium' : 'hard';
}

export interface BandOrder extends Shuffler {
  readonly band: Band;
  readonly seed: string;
}

export interface BandSearch {
  /** A winnable deal: one in the band, or else the nearest that was seen. */
  readonly deal?: Deal;
  readonly isInBand: boolean;
  readonly shuffles: number;
}
