import { numberedDeal } from '../../src/engine/deal';
import { GAMES, type Rules } from '../../src/engine/rules';
import { Findings } from '../../src/engine/solver/findings';
import { Kernel } from '../../src/engine/solver/kernel';
import { Searches, type Work } from '../../src/engine/solver/searches';
import { EASE, type Weights } from '../../src/engine/solver/weights';

/** Far above the deals that the benchmarks measure. */
const FIRST_DEAL = 5_000_001;
const TWO_CELLS: Rules = { ...GAMES.freecell, cells: 2 };
/** The deals of one round, by game. */
const EASE_SAMPLE: readonly (readonly [Rules, number])[] = [
  [GAMES.freecell, 80],
  [TWO_CELLS, 8],
  [GAMES.bakers, 4],
  [GAMES.forecell, 4],
  [GAMES.seahaven, 4],
];
const EASE_BUDGET = 8000;
/** Below 1, so that one unlucky deal does not drown a round. */
const EASE_POWER = 0.3;
const BREVITY_SAMPLE = 3;
const BREVITY_WIDTH = 50;

/** Grows with the positions that the best-first search needs for a verdict. */
export function easeLoss(weights: Weights, round: number): number {
  const spent = EASE_SAMPLE.flatMap(([rules, count]) =>
    dealsOf(round, count).map((deal) => run(rules, deal, EASE_BUDGET, (searches) => searches.decide(weights)).spent),
  );
  return mean(spent.map((positions) => positions ** EASE_POWER));
}

/** The cost of the line that one narrow beam finds. */
export function brevityLoss(weights: Weights, round: number): number {
  function* shorten(searches: Searches): Work {
    yield* searches.decide(EASE);
    searches.bound();
    yield* searches.pass(weights, () => BREVITY_WIDTH);
  }
  const costs = dealsOf(round, BREVITY_SAMPLE).map((deal) => run(GAMES.freecell, deal, Infinity, shorten).bestCost);
  return mean(costs.filter(Number.isFinite));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function dealsOf(round: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => FIRST_DEAL + round * count + index);
}

function run(rules: Rules, deal: number, budget: number, search: (searches: Searches) => Work): Findings {
  const position = numberedDeal(rules, deal).start;
  const findings = new Findings({ rules, position, goal: 'short', budget });
  const kernel = Kernel.at(rules, position);
  const work = search(new Searches(kernel, findings));
  while (findings.spent < budget && !work.next().done);
  Kernel.release(kernel);
  return findings;
}
