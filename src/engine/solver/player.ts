// Runs the simulated player of `kernel/player.ts`.
import type { Steps } from '../steps';
import type { ChancesQuestion, Player } from './chances';
import { Kernel } from './kernel';
import { EYE } from './weights';

/** It wins about 60% of FreeCell deals, like a decent person. */
const DECENT: Player = { judgement: EYE, error: 850 };

interface Try {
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
  const { rules, position, tries, firstTry = 0, player = DECENT } = question;
  const kernel = Kernel.at(rules, position);
  const { exports } = kernel;
  try {
    kernel.weigh(player.judgement);
    for (let seed = firstTry + 1; seed <= firstTry + tries; seed++) {
      const isWon = exports.playTry(seed, player.error) === 1;
      yield { isWon, spent: exports.spent.value };
    }
  } finally {
    Kernel.release(kernel);
  }
}
