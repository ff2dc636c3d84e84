import { cardsLeft, forgetTrail, key, sendSafeCardsHome, undoTo } from './board';
import { listSteps } from './choices';
import { beginTurn } from './effort';
import { estimate } from './estimate';
import { rewind } from './line';
import { MAX_STEPS, Step, playStepAndUnload } from './steps';
import { Ints, mix } from './tables';
import { addNode, clearTree, file, find } from './tree';

// A simulated player. It looks one step ahead, which is a few moves: dig out a card, move it, and build the parked cards
// back. It takes the step that looks best, by the estimate plus a seeded error, and never undoes.

const NO_STEP = -1;
/** The player gives up after this many steps in a row that reach no better position than any before. */
const PATIENCE = 30;

const steps = changetype<Ints>(memory.data(4 * MAX_STEPS));

/** Plays one game from the start, misjudging each position by up to `error`, and tells whether it was won. */
export function playTry(seed: i32, error: i32): bool {
  beginTurn();
  rewind();
  sendSafeCardsHome();
  clearTree();
  let best = i32.MAX_VALUE;
  for (let idle = 0; cardsLeft > 0; idle++) {
    forgetTrail();
    file(addNode(null, 0, 0), key);
    const step = chooseStep(seed, error);
    if (step === NO_STEP || idle > PATIENCE) return false;
    playStepAndUnload(step);
    const score = estimate();
    if (score < best) idle = 0;
    best = min(best, score);
  }
  return true;
}

/** The step that looks best among those that lead to a new position. */
function chooseStep(seed: i32, error: i32): Step {
  let chosen = NO_STEP;
  let best = i32.MAX_VALUE;
  const end = listSteps(steps, 0);
  for (let index = 0; index < end; index++) {
    playStepAndUnload(steps[index]);
    const score = find(key) ? best : misjudge(estimate(), seed, error);
    undoTo(0);
    if (score >= best) continue;
    chosen = steps[index];
    best = score;
  }
  return chosen;
}

/** The error depends only on the seed and the score, so one seed's tries from neighbouring positions share their luck. */
function misjudge(score: i32, seed: i32, error: i32): i32 {
  return score + ((<i32>(mix(seed, score) >> 52) * error) >> 12);
}
