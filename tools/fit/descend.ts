/** How bad some weights are on the sample of one round. */
export type Loss<Weights> = (weights: Weights, round: number) => number;

/** A weight is tried this share of itself higher and lower, and this much more so that it can leave zero. */
const SHARE = 0.2;
const LEAST_REACH = 6;
/** How far a round of typical evidence moves a weight, as a share of that reach. */
const RATE = 0.015;

/**
 * Stochastic descent by simultaneous perturbation: each round nudges every weight up or down at random, tries that and
 * its opposite on the same sample, and leans towards the better. The result is the mean of the later rounds.
 */
export function descend<Weights extends Record<keyof Weights, number>>(
  start: Weights,
  loss: Loss<Weights>,
  rounds: number,
  random: () => number,
): Weights {
  const names = Object.keys(start) as (keyof Weights)[];
  const named = (values: readonly number[]): Weights =>
    Object.fromEntries(names.map((name, index) => [name, Math.round(values[index]!)])) as Weights;
  let values: number[] = names.map((name) => start[name]);
  let sums = values.map(() => 0);
  let squares = 0;
  const unsettled = Math.floor(rounds / 2);
  for (let round = 0; round < rounds; round++) {
    const nudges = values.map((value) => (SHARE * Math.abs(value) + LEAST_REACH) * (random() < 0.5 ? -1 : 1));
    const nudged = (times: number): number[] => values.map((value, index) => value + times * nudges[index]!);
    const gain = loss(named(nudged(-1)), round) - loss(named(nudged(1)), round);
    squares += gain ** 2;
    if (gain !== 0) values = nudged((RATE * gain) / Math.sqrt(squares / (round + 1)));
    if (round >= unsettled) sums = sums.map((sum, index) => sum + values[index]!);
  }
  return named(sums.map((sum) => sum / (rounds - unsettled)));
}
