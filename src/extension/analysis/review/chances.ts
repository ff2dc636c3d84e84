// The simulated player's estimates for a review, and how to tell a real change in them from noise.
import type { Position } from '../../../engine/position';
import { encodePosition } from '../../../engine/positionCode';
import type { Rules } from '../../../engine/rules';
import { TRIES } from '../../../engine/solver/chances';
import type { Perform } from '../tasks';

/** A smaller change is not worth a word, even where it is certain. */
export const NOTABLE_CHANGE = 0.2;
/** Luck alone moves an estimate by this many standard errors once in 700 times. */
const STANDARD_ERRORS = 3;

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
    return (await this.estimate(position, TRIES.full)).chances;
  }
}

/** Whether the second of two full estimates is lower than the first by a notable amount that luck does not explain. */
export function isRealFall(from: number, to: number): boolean {
  const mean = (from + to) / 2;
  const standardError = Math.sqrt((2 * mean * (1 - mean)) / TRIES.full);
  return from - to >= Math.max(NOTABLE_CHANGE, STANDARD_ERRORS * standardError);
}
