import type { Deal } from '../deal';
import type { Position } from '../position';
import type { Rules } from '../rules';
import { dealFromSeed } from '../shuffler';
import type { Steps } from '../steps';
import { BUDGETS } from './budgets';
import { type Band, type BandOrder, type BandSearch, TRIES, bandOf } from './chances';
import { playTries } from './player';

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
