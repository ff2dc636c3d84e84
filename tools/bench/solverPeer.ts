import { formatCard } from '../../src/engine/card';
import { numberedDeal } from '../../src/engine/deal';
import { stepAll } from '../../src/engine/move';
import { COLUMNS, CELLS, type Pile, type Position, isWon } from '../../src/engine/position';
import { GAMES, type Rules } from '../../src/engine/rules';
import { expandRun } from '../../src/engine/sequence';
import type { Verdict } from '../../src/engine/solver/answer';
import { type Run, timed } from './solverProcess';

// Freecell Solver, which Debian packages as freecell-solver-bin.

const RANGE_SOLVER = 'freecell-solver-range-parallel-solve';
/** Where an exact scan gives up. */
const MOST_POSITIONS = 1_500_000;

export const FAST_PRESET = ['-l', 'lg'];

/** The scan that skips no move, and so can prove a loss. */
export function exactScan({ columns, cells, building, emptyColumn }: Rules): string[] {
  return [
    ...['--stacks-num', `${columns}`, '--freecells-num', `${cells}`],
    ...['--sequences-are-built-by', building === 'suit' ? 'suit' : 'alternate_color'],
    ...['--empty-stacks-filled-by', emptyColumn],
    ...['--method', 'soft-dfs', '-to', '01ABCDE', '-sp', 'r:tf', '-mi', `${MOST_POSITIONS}`],
  ];
}

export function hasPeer(): boolean {
  return timed('fc-solve', ['--version']) !== undefined && timed(RANGE_SOLVER, ['1', '1', '1']) !== undefined;
}

/** One process over a range of deals in eight columns, and how many it did not win. */
export function peerRange(deals: readonly number[], flags: readonly string[]): Run & { unwon: number } {
  const first = `${deals[0]}`;
  const last = `${deals.at(-1)}`;
  const run = timed(RANGE_SOLVER, [first, last, last, ...flags])!;
  return { ...run, unwon: run.output.match(/^(Unsolved|Intractable) Board/gm)?.length ?? 0 };
}

/** One process for one deal of any game. */
export function peerVerdict(rules: Rules, deal: number): Run & { deal: number; verdict: Verdict } {
  const run = timed('fc-solve', [...exactScan(rules), '-m', '-sel', '-'], boardOf(numberedDeal(rules, deal).start))!;
  if (run.output.includes('This game is solveable')) return { ...run, deal, verdict: 'winnable' };
  return { ...run, deal, verdict: run.output.includes('Iterations count exceeded') ? 'unknown' : 'unwinnable' };
}

/** The line of its preset for short solutions of FreeCell, counted in single-card moves. */
export function peerShortLine(deal: number): Run & { moves: number | undefined } {
  const rules = GAMES.freecell;
  let position = numberedDeal(rules, deal).start;
  const run = timed('fc-solve', ['-l', 'qsi', '-m', '-'], boardOf(position))!;
  let moves = 0;
  for (const [, count, from, to] of run.output.matchAll(/^Move (a|\d+) cards? from (.+) to (.+)$/gm)) {
    const move = { from: pileNamed(from!), to: pileNamed(to!) };
    const singles = Number(count) > 1 ? expandRun(rules, position, move, Number(count)) : [move];
    const reached = stepAll(rules, position, singles);
    if (!reached.ok) break;
    position = reached.value;
    moves += singles.length;
  }
  return { ...run, moves: isWon(position) ? moves : undefined };
}

function boardOf({ columns, cells }: Position): string {
  const held = cells.flatMap((card) => (card === null ? [] : formatCard(card)));
  const lines = columns.map((cards) => cards.map(formatCard).join(' '));
  return `${[...(held.length > 0 ? [`Freecells: ${held.join(' ')}`] : []), ...lines].join('\n')}\n`;
}

/** `stack 0`, `freecell 3`, `the foundations` */
function pileNamed(name: string): Pile {
  const [kind, index] = name.split(' ');
  if (kind === 'the') return 'F';
  return (kind === 'stack' ? COLUMNS : CELLS)[Number(index)]!;
}
