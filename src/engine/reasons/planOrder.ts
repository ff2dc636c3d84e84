// The solver interleaves its plans, since the order makes no difference to it. A person follows one at a time.
import { expand } from '../action';
import { isSafeHome } from '../autoplay';
import { suitOf } from '../card';
import { emptyCells, emptyColumns } from '../goal';
import { type Move, stepAll } from '../move';
import { type Position, cardsIn } from '../position';
import { encodePosition } from '../positionCode';
import type { Rules } from '../rules';
import { runLength } from '../sequence';
import { type TracedMove, trace } from './trace';

/** How many actions down the line to look for the next plan. */
const LOOKAHEAD = 40;

/** One action of the line: a move, or those that carry a run. */
interface Link {
  readonly moves: readonly TracedMove[];
  /** The last earlier links to touch its piles. Links that share no pile can change places. */
  readonly follows: readonly Link[];
  readonly cellsGained: number;
  readonly columnsGained: number;
  readonly goesHome: boolean;
  /** Autoplay would make it, so it must not wait behind any other move. */
  readonly isAutomatic: boolean;
}

/** The same moves, with those of the nearest gain first, then those of the next. An illegal line is left as it is. */
export function inPlanOrder(rules: Rules, position: Position, line: readonly Move[]): readonly Move[] {
  const traced = trace(rules, position, line);
  if (traced.length < line.length) return line;
  const ordered: Move[] = [];
  for (let left = link(rules, traced); left.length > 0;) {
    const plan = shortestPlan(left.slice(0, LOOKAHEAD));
    for (const { moves } of left.filter((each) => plan.has(each)))
      ordered.push(...moves.map(({ from, to }) => ({ from, to })));
    left = left.filter((each) => !plan.has(each));
  }
  return ordered;
}

function link(rules: Rules, traced: readonly TracedMove[]): Link[] {
  const links: Link[] = [];
  const lastAt = new Map<string, Link>();
  for (let rest = traced; rest.length > 0; rest = rest.slice(links.at(-1)!.moves.length)) {
    const moves = rest.slice(0, firstActionLength(rules, rest));
    const { before, card, to } = moves[0]!;
    const { after } = moves.at(-1)!;
    const piles = moves.flatMap((move) => [move.from, move.to === 'F' ? `F${suitOf(move.card)}` : move.to]);
    const linked = {
      moves,
      follows: [...new Set(piles.flatMap((pile) => lastAt.get(pile) ?? []))],
      cellsGained: emptyCells(after) - emptyCells(before),
      columnsGained: emptyColumns(after) - emptyColumns(before),
      goesHome: to === 'F',
      isAutomatic: to === 'F' && isSafeHome(rules, before, card),
    };
    for (const pile of piles) lastAt.set(pile, linked);
    links.push(linked);
  }
  return links;
}

/** How many of the first moves carry one run to another column; 1 if they carry none. */
function firstActionLength(rules: Rules, line: readonly TracedMove[]): number {
  const { before, from } = line[0]!;
  for (let count = runLength(rules, before, from); count > 1; count--) {
    const base = cardsIn(before, from).at(-count);
    const to = line.find(({ card }) => card === base)?.to;
    const moves = to && expand(rules, before, { from, to, count });
    if (!moves?.ok) continue;
    const carried = stepAll(rules, before, moves.value);
    const reached = line[moves.value.length - 1]?.after;
    if (carried.ok && reached && encodePosition(carried.value) === encodePosition(reached)) return moves.value.length;
  }
  return 1;
}

/** The links with the fewest moves that end in a gain, or the first link if none do. */
function shortestPlan(links: readonly Link[]): ReadonlySet<Link> {
  const plans = new Map<Link, Set<Link>>();
  let best = new Set(links.slice(0, 1));
  let fewest = Infinity;
  // A plan that includes one of these cannot be the shortest.
  const tooLong = new Set<Link>();
  for (const last of links) {
    if (last.follows.some((earlier) => tooLong.has(earlier))) {
      tooLong.add(last);
      continue;
    }
    const plan = new Set([...last.follows.flatMap((earlier) => [...(plans.get(earlier) ?? [])]), last]);
    plans.set(last, plan);
    if (plan.size === 1 && last.isAutomatic) return plan;
    const total = (part: (each: Link) => number): number => [...plan].reduce((sum, each) => sum + part(each), 0);
    const length = total(({ moves }) => moves.length);
    const gains = last.goesHome || total((each) => each.cellsGained) > 0 || total((each) => each.columnsGained) > 0;
    if (gains && length < fewest) {
      best = plan;
      fewest = length;
    }
    if (length >= fewest) tooLong.add(last);
  }
  return best;
}
