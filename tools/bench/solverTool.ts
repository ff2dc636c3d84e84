import type { Rules } from '../../src/engine/rules';
import type { Goal, Verdict } from '../../src/engine/solver/answer';
import { type Run, timed } from './solverProcess';

export interface Outcome {
  readonly deal: number;
  readonly verdict: Verdict;
  readonly moves: number;
  readonly isProved: boolean;
  readonly ms: number;
}

export interface ToolRun extends Run {
  readonly outcomes: readonly Outcome[];
}

/** Runs the built tool in a process of its own. */
export function solveAll(rules: Rules, deals: readonly number[], goal: Goal, ms?: number): ToolRun {
  const first = deals[0]!;
  const last = deals.at(-1)!;
  const list = last - first === deals.length - 1 ? `${first}-${last}` : deals.join();
  const flags = ['--game', rules.name, '--deals', list, '--goal', goal, ...(ms ? ['--ms', `${ms}`] : [])];
  const run = timed(process.execPath, ['dist/solve.js', ...flags])!;
  const outcomes = run.output.split('\n').filter(Boolean).map(parseOutcome);
  if (outcomes.length !== deals.length) throw new Error(`dist/solve.js ${flags.join(' ')} stopped early`);
  return { ...run, outcomes };
}

function parseOutcome(line: string): Outcome {
  const [deal, verdict, lowerBound, ms, keys] = line.split('\t');
  const moves = keys ? keys.split(' ').length : 0;
  return {
    deal: Number(deal),
    verdict: verdict as Verdict,
    moves,
    isProved: moves > 0 && moves === Number(lowerBound),
    ms: Number(ms),
  };
}
