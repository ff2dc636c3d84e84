import { cardsLeft, forgetTrail, key, sendSafeCardsHome, trailLength, undoTo } from './board';
import { listSteps } from './choices';
import { beginTurn } from './effort';
import { estimate } from './estimate';
import { rewind } from './line';
import { MAX_STEPS, Step, playStepAndUnload } from './steps';
import { Ints, mix } from './tables';
import { addNode, clearTree, file, find } from './tree';

// A simulated player. It judges positions by eye, which is the estimate plus a seeded error, and never undoes a step.

const WORST = i32.MAX_VALUE;
/** The player gives up after this many steps in a row that reach no better-looking position than any before. */
const PATIENCE = 12;

const steps = changetype<Ints>(memory.data(4 * MAX_STEPS));
const scores = changetype<Ints>(memory.data(4 * MAX_STEPS));
const nextSteps = changetype<Ints>(memory.data(4 * MAX_STEPS));
let seed = 0;
let error = 0;

/**
 * Plays one game from the start, and tells whether it was won. The player thinks ahead from the `candidates` steps that
 * look best, and misjudges each position by up to `maxError`.
 */
export function playTry(trySeed: i32, candidates: i32, maxError: i32): bool {
  seed = trySeed;
  error = maxError;
  beginTurn();
  rewind();
  sendSafeCardsHome();
  clearTree();
  let best = WORST;
  for (let idle = 0; cardsLeft > 0; idle++) {
    forgetTrail();
    file(addNode(null, 0, 0), key);
    const step = chooseStep(candidates);
    if (step < 0 || idle > PATIENCE) return false;
    playStepAndUnload(step);
    const score = estimate();
    if (score < best) idle = 0;
    best = min(best, score);
  }
  return true;
}

/** The step that leads to the best-looking position within two steps, or -1 if every step repeats a position. */
function chooseStep(candidates: i32): Step {
  const end = listSteps(steps, 0);
  for (let index = 0; index < end; index++) scores[index] = judgeStep(steps[index]);
  let chosen = -1;
  let best = WORST;
  for (let left = candidates; left > 0; left--) {
    let first = 0;
    for (let index = 1; index < end; index++) first = select<i32>(index, first, scores[index] < scores[first]);
    if (end === 0 || scores[first] === WORST) break;
    const score = candidates === 1 ? 0 : judgeAhead(steps[first], scores[first]);
    scores[first] = WORST;
    if (chosen >= 0 && score >= best) continue;
    chosen = steps[first];
    best = score;
  }
  return chosen;
}

function judgeAhead(step: Step, own: i32): i32 {
  playStepAndUnload(step);
  let best = cardsLeft === 0 ? i32.MIN_VALUE >> 3 : WORST >> 3;
  const end = listSteps(nextSteps, 0);
  for (let index = 0; index < end; index++) best = min(best, judgeStep(nextSteps[index]));
  undoTo(0);
  return 3 * best + own;
}

/** The error depends only on the seed and the estimate, so tries that meet in one position go on alike. */
function judgeStep(step: Step): i32 {
  const mark = trailLength;
  playStepAndUnload(step);
  let score = WORST;
  if (!find(key)) {
    score = estimate();
    score += (<i32>(mix(seed, score) >> 52) * error) >> 12;
  }
  undoTo(mark);
  return score;
}
