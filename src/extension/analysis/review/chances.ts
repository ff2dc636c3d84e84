// The simulated player's estimates for a review, and how to tell a real change in them from noise.
import type { Position } from '../../../engine/position';
import { encodePosition } from '../../../engine/positionCode';
import type { Rules } from '../../../engine/rules';
import type { Perform } from '../tasks';

/** The tries of a full estimate. The difference between two has a standard error of at most 0.05. */
export const FULL_TRIES = 200;
/** Three standard errors: luck alone makes a fall of this size less than once in 700 times. */
export const REAL_CHANGE = 0.15;

export interface Estimate {
  /** The share of the tries that were won, from 0 to 1. */
  readonly chances: number;
  readonly tries: number;
}

/** Caches estimates by position. Asking for more tries plays only the missing ones. */
export class Estimator {
  private readonly known = new Map<string, Estimate>();

  constructor(
    private readonly perform: Perform,
    private readonly rules: Rules,
  ) {}

  async estimate(position: Position, tries: number): Promise<Estimate> {
    const code = encodePosition(position);
    const old = this.known.get(code) ?? { chances: 0, tries: 0 };
    if (old.tries >= tries) return old;
    const more = tries - old.tries;
    const share = await this.perform('chances', { rules: this.rules, position, tries: more, firstTry: old.tries });
    const estimate = { chances: Math.round(old.chances * old.tries + share * more) / tries, tries };
    this.known.set(code, estimate);
    return estimate;
  }

  /** With enough tries for `isRealFall`. */
  async chancesOf(position: Position): Promise<number> {
    return (await this.estimate(position, FULL_TRIES)).chances;
  }
}

/** Whether the second of two full estimates is lower than the first by more than luck explains. */
export function isRealFall(from: number, to: number): boolean {
  return from - to >= REAL_CHANGE;
}
