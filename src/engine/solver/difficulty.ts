// A deal's difficulty is a band of the simulated player's chances, in every game and size.
import type { Deal } from '../deal';
import type { Position } from '../position';
import type { Rules } from '../rules';
import { type Shuffler, dealFromSeed } from '../shuffler';
import type { Steps } from '../steps';
import { BUDGETS } from './budgets';
import { TRIES, playTries } from './chances';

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

/** Shuffling a deck takes about as long as looking at this many positions. */
const SHUFFLE_COST = 150;

/** Shuffles until a deal is in the band. Some games have hardly any such deals, so the work is limited. */
export function* findDealInBand(order: BandOrder): Steps<BandSearch> {
  const { rules, band, seed } = order;
  let nearest: { deal: Deal; tries: number } | undefined;
  let shuffles = 0;
  for (let spent = 0; spent < BUDGETS.dealing; spent += SHUFFLE_COST) {
    const deal = dealFromSeed(order, seed, shuffles++);
    const { wins, tries, positions } = yield* screen(rules, deal.start, band);
    spent += positions;
    // A won try is the proof that the deal is winnable.
    if (wins === 0) continue;
    if (tries === TRIES.full && bandOf(wins / tries) === band) return { deal, isInBand: true, shuffles };
    if (tries > (nearest?.tries ?? 0)) nearest = { deal, tries };
  }
  return { deal: nearest?.deal, isInBand: false, shuffles };
}

/** Plays a deal's tries, and stops early once its share of wins is more than a standard error outside the band. */
function* screen(
  rules: Rules,
  position: Position,
  band: Band,
): Steps<{ wins: number; tries: number; positions: number }> {
  const tally = { wins: 0, tries: 0, positions: 0 };
  for (const { isWon, spent } of playTries({ rules, position, tries: TRIES.full })) {
    tally.wins += Number(isWon);
    tally.tries++;
    tally.positions += spent;
    yield;
    const share = tally.wins / tally.tries;
    const margin = 0.5 / Math.sqrt(tally.tries);
    if (![share - margin, share, share + margin].some((chances) => bandOf(chances) === band)) break;
  }
  return tally;
}
