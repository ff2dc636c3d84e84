import { GAMES, type Rules, parseRules } from '../../src/engine/rules';
import type { Verdict } from '../../src/engine/solver/answer';
import { FAST_PRESET, exactScan, hasPeer, peerRange, peerShortLine, peerVerdict } from './solverPeer';
import { describeTime } from './solverProcess';
import { type Reference, compare, readReference } from './solverReference';
import { type ToolRun, solveAll } from './solverTool';

export interface SolverBench {
  /** Files for `readReference`: FreeCell's fewest moves, the verdicts of Baker's Game, and those of several games. */
  readonly shortestFile?: string;
  readonly bakersFile?: string;
  readonly familyFile?: string;
  /** Where the ranges of deals begin. */
  readonly firstDeal: number;
  /** The one section to run, if not all. */
  readonly section?: string;
}

const UNWINNABLE = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];
const FAMILY = 'forecell eightoff seahaven bakers-8x3 freecell-10x1 freecell-6x4 freecell-8x1 freecell-8x2'.split(' ');
const { freecell, bakers } = GAMES;

const SECTIONS: Readonly<Record<string, (bench: SolverBench) => void>> = {
  verdicts(bench) {
    const range = (rules: Rules, count: number, flags: readonly string[], reference: Reference): void => {
      const deals = dealsOf(bench, count);
      row(`${rules.title} ${span(deals)}`, describeRun(solveAll(rules, deals, 'any'), reference), () => {
        const run = peerRange(deals, flags);
        return `${count - run.unwon} won, ${run.unwon} not; ${describeTime(run)}`;
      });
    };
    range(freecell, 32000, FAST_PRESET, new Map());
    range(bakers, 1000, exactScan(bakers), readReference(bench.bakersFile));
    row('Eight unwinnable deals', describeRun(solveAll(freecell, UNWINNABLE, 'any')), () => {
      const runs = UNWINNABLE.map((deal) => peerVerdict(freecell, deal));
      return `${countVerdicts(runs)}; ${describeTime(...runs)}`;
    });
  },

  /** Times are compared on the deals that the peer decides. */
  family(bench) {
    const deals = dealsOf(bench, 200);
    for (const rules of FAMILY.map(rulesNamed)) {
      const ours = describeRun(solveAll(rules, deals, 'any', 5000), readReference(bench.familyFile, rules.name));
      row(`${rules.title} ${span(deals)}, 5 s each`, ours, () => {
        const runs = deals.map((deal) => peerVerdict(rules, deal));
        const decided = runs.filter(({ verdict }) => verdict !== 'unknown');
        const again = solveAll(
          rules,
          decided.map(({ deal }) => deal),
          'any',
        );
        return `${countVerdicts(runs)}; the decided in ${describeTime(...decided)}, and here in ${describeTime(again)}`;
      });
    }
  },

  'two-depots'(bench) {
    const deals = dealsOf(bench, 32000);
    const rules = rulesNamed('freecell-8x2');
    row(`${rules.title} ${span(deals)}`, describeRun(solveAll(rules, deals, 'any')));
  },

  short(bench) {
    const deals = dealsOf(bench, 100);
    const lengths = readReference(bench.shortestFile);
    row(
      `Short lines of ${span(deals)}, 100 ms each`,
      describeLines(solveAll(freecell, deals, 'short', 100), lengths),
      () => {
        const runs = deals.map(peerShortLine);
        const won = runs.flatMap(({ moves }) => moves ?? []);
        return `${won.length} won, mean ${mean(won)} moves; ${describeTime(...runs)}`;
      },
    );
  },

  par(bench) {
    const deals = dealsOf(bench, 100);
    row(`Par of ${span(deals)}`, describeLines(solveAll(freecell, deals, 'par'), readReference(bench.shortestFile)));
  },

  shortest(bench) {
    const deals = dealsOf(bench, 100);
    const run = solveAll(freecell, deals, 'shortest', 5000);
    row(`Shortest lines of ${span(deals)}, 5 s each`, describeLines(run, readReference(bench.shortestFile)));
  },
};

/** Prints a Markdown table, a row at a time. */
export function benchSolver(bench: SolverBench): void {
  const names = Object.keys(SECTIONS).filter((name) => name === (bench.section ?? name));
  if (names.length === 0) throw new Error(`--section takes one of ${Object.keys(SECTIONS).join(', ')}.`);
  console.log('| Work | This solver | Freecell Solver |\n| --- | --- | --- |');
  for (const name of names) SECTIONS[name]!(bench);
}

function row(work: string, ours: string, peer?: () => string): void {
  console.log(`| ${work} | ${ours} | ${peer && !hasPeer() ? 'not installed' : (peer?.() ?? '')} |`);
}

export function rulesNamed(name: string): Rules {
  const rules = parseRules(name);
  if (!rules.ok) throw new Error(rules.error);
  return rules.value;
}

function dealsOf({ firstDeal }: SolverBench, count: number): number[] {
  return Array.from({ length: count }, (_, index) => firstDeal + index);
}

function span(deals: readonly number[]): string {
  return `${deals[0]}–${deals.at(-1)}`;
}

function countVerdicts(outcomes: readonly { readonly verdict: Verdict }[]): string {
  const count = (wanted: Verdict): number => outcomes.filter(({ verdict }) => verdict === wanted).length;
  return `${count('winnable')} won, ${count('unwinnable')} proved lost, ${count('unknown')} undecided`;
}

function describeRun(run: ToolRun, reference?: Reference): string {
  const slowest = run.outcomes.reduce((most, { ms }) => Math.max(most, ms), 0);
  const agreement = reference?.size ? `; ${compare(run.outcomes, reference, 'verdict')}` : '';
  return `${countVerdicts(run.outcomes)}${agreement}; ${describeTime(run)}, slowest ${(slowest / 1000).toFixed(2)} s`;
}

function describeLines(run: ToolRun, lengths: Reference): string {
  const won = run.outcomes.filter(({ verdict }) => verdict === 'winnable');
  const proved = won.filter(({ isProved }) => isProved);
  const isListed = won.every(({ deal }) => lengths.has(deal));
  const excess = isListed
    ? `, ${mean(won.map(({ deal, moves }) => moves - Number(lengths.get(deal))))} over the optimum`
    : '';
  const proofs = `${proved.length} proved shortest, ${compare(proved, lengths, 'moves')}`;
  return `${won.length} won, mean ${mean(won.map(({ moves }) => moves))} moves${excess}; ${proofs}; ${describeTime(run)}`;
}

function mean(values: readonly number[]): string {
  return (values.reduce((total, value) => total + value, 0) / values.length).toFixed(2);
}
