import { countBy, mapValues, mean, range, sumBy } from 'es-toolkit';
import { numberedDeal } from '../../src/engine/deal';
import { GAMES, type Rules } from '../../src/engine/rules';
import { type Player, TRIES, bandOf } from '../../src/engine/solver/chances';
import { BREVITY, EYE } from '../../src/engine/solver/weights';
import { performNow } from '../../src/extension/analysis/worker/tasks';
import { report, spread } from './editor/rig';
import { rulesNamed } from './solver';

const DEALS = 200;
const ORDERS = 5;
const SIZES = ['freecell-8x2', 'freecell-8x1', 'freecell-6x4', 'freecell-10x4'];
const BLIND = mapValues(EYE, () => 0);

/** Players with other judgement. If difficulty is about the deal and not the player, they order deals alike. */
const RIVALS: Readonly<Record<string, Player>> = {
  'counts only cards, room and buried cards': {
    judgement: {
      ...BLIND,
      cardLeft: 200,
      fullCell: 400,
      fullColumn: 600,
      blocking: 100,
      covering: 150,
      coveringNext: 100,
    },
    error: 600,
  },
  "has the beam's weights, which are fitted for short lines": { judgement: BREVITY, error: 700 },
};

/** How the simulated player fares, how far other players agree with it, and how long dealing to order takes. */
export function benchChances(firstDeal: number): void {
  const chancesIn = (rules: Rules, player?: Player): Timed<number>[] =>
    range(firstDeal, firstDeal + DEALS).map((deal) => {
      const position = numberedDeal(rules, deal).start;
      // Another player gets other seeds too.
      const firstTry = player ? TRIES.full : 0;
      return timed(() => performNow('chances', { rules, position, tries: TRIES.full, firstTry, player }));
    });

  for (const rules of Object.values(GAMES)) {
    const runs = chancesIn(rules);
    const shares = runs.map(({ value }) => value);
    const { easy = 0, medium = 0, hard = 0 } = countBy(shares, bandOf);
    report(`${rules.title}: tries won`, `${percent(shares)}; ${easy} easy, ${medium} medium, ${hard} hard or lost`);
    report(`${rules.title}: a deal's chances`, spread(runs.map(({ milliseconds }) => milliseconds)));
    if (rules !== GAMES.freecell) continue;
    for (const [name, player] of Object.entries(RIVALS)) {
      const theirs = chancesIn(rules, player).map(({ value }) => value);
      const correlation = rankCorrelation(shares, theirs).toFixed(2);
      report(`A player who ${name}`, `Wins ${percent(theirs)}; rank correlation ${correlation} over ${DEALS} deals`);
    }
  }

  for (const rules of [...Object.values(GAMES), ...SIZES.map(rulesNamed)]) {
    const runs = (['easy', 'medium', 'hard'] as const).flatMap((band) =>
      range(ORDERS).map((seed) =>
        timed(() => performNow('dealInBand', { rules, method: 'riffle', band, seed: `${seed}` })),
      ),
    );
    const misses = runs.filter(({ value }) => !value.isInBand).length;
    report(
      `${rules.title}: a deal to order`,
      `${spread(runs.map(({ milliseconds }) => milliseconds))}; ${misses} missed`,
    );
  }
}

interface Timed<Value> {
  readonly value: Value;
  readonly milliseconds: number;
}

/** In CPU time, which other work on the machine disturbs less. */
function timed<Value>(work: () => Value): Timed<Value> {
  const began = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(began);
  return { value, milliseconds: (user + system) / 1000 };
}

function percent(shares: readonly number[]): string {
  return `${(100 * mean(shares)).toFixed(0)}%`;
}

/** Spearman's, with equal values sharing their ranks. */
function rankCorrelation(first: readonly number[], second: readonly number[]): number {
  const centredRanks = (values: readonly number[]): number[] =>
    values.map((value) => sumBy(values, (other) => Math.sign(value - other)));
  const dot = (one: number[], other: number[]): number => sumBy(range(one.length), (at) => one[at]! * other[at]!);
  const [one, other] = [centredRanks(first), centredRanks(second)];
  return dot(one, other) / Math.sqrt(dot(one, one) * dot(other, other));
}
