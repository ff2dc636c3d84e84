// Fits the solver's weights, starting from those that it has, and prints them for src/engine/solver/weights.ts.
import { parseArgs } from 'node:util';
import { seededRandom } from '../../src/engine/shuffle';
import { BREVITY, EASE, type Weights } from '../../src/engine/solver/weights';
import { type Loss, descend } from './descend';
import { brevityLoss, easeLoss, mean } from './losses';

const USAGE = 'Usage: npm run fit -- ease|brevity [--rounds N]';
/** Rounds whose deals the fit has not seen, for judging it. */
const TRIAL_ROUNDS = 150;

function fit<Fitted extends Weights & Record<keyof Fitted, number>>(
  start: Fitted,
  loss: Loss<Weights>,
  rounds: number,
): void {
  const fitted = descend<Fitted>(start, loss, rounds, seededRandom(rounds));
  const judge = (weights: Weights): string =>
    mean(Array.from({ length: TRIAL_ROUNDS }, (_, index) => loss(weights, rounds + index))).toFixed(3);
  console.log(fitted);
  console.log(`Loss on other deals: ${judge(start)} before, ${judge(fitted)} after`);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '2000' } },
});
const rounds = Number(values.rounds);
const chosen = Number.isInteger(rounds) && rounds > 0 ? positionals.join() : undefined;
if (chosen === 'ease') {
  fit(EASE, easeLoss, rounds);
} else if (chosen === 'brevity') {
  fit(BREVITY, brevityLoss, rounds);
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
