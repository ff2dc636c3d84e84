// The solver interleaves its plans, since the order makes no difference to it. A person follows one at a time.
import { isSafeHome } from '../autoplay';
import { suitOf } from '../card';
import type { Move } from '../move';
import type { Position } from '../position';
import type { Rules } from '../rules';
import { emptyCells, emptyColumns } from './room';
import { type TracedMove, trace } from './trace';

/** How far down the line to look for the next plan. */
const LOOKAHEAD = 40;

interface Link {
  readonly move: TracedMove;
  /** The last earlier moves to touch its two piles. Moves that share no pile can change places. */
  readonly follows: readonly Link[];
  readonly cellsGained: number;
  readonly columnsGained: number;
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
    ordered.push(...left.filter((each) => plan.has(each)).map(({ move: { from, to } }) => ({ from, to })));
    left = left.filter((each) => !plan.has(each));
  }
  return ordered;
}

function link(rules: Rules, traced: readonly TracedMove[]): Link[] {
  const lastAt = new Map<string, Link>();
  return traced.map((move) => {
    const { from, to, card, before, after } = move;
    const piles = [from, to === 'F' ? `F${suitOf(card)}` : to];
    const linked = {
      move,
      follows: piles.flatMap((pile) => lastAt.get(pile) ?? []),
      cellsGained: emptyCells(after) - emptyCells(before),
      columnsGained: emptyColumns(after) - emptyColumns(before),
      isAutomatic: to === 'F' && isSafeHome(rules, before, card),
    };
    for (const pile of piles) lastAt.set(pile, linked);
    return linked;
  });
}

/** The fewest of these moves that end in a gain, or the first move if none do. */
function shortestPlan(links: readonly Link[]): ReadonlySet<Link> {
  const plans = new Map<Link, Set<Link>>();
  let best: Set<Link> | undefined;
  for (const last of links) {
    const plan = new Set([...last.follows.flatMap((earlier) => [...(plans.get(earlier) ?? [])]), last]);
    plans.set(last, plan);
    if (plan.size === 1 && last.isAutomatic) return plan;
    if (plan.size < (best?.size ?? Infinity) && endsInGain(last, [...plan])) best = plan;
  }
  return best ?? new Set(links.slice(0, 1));
}

function endsInGain(last: Link, plan: readonly Link[]): boolean {
  const total = (gain: 'cellsGained' | 'columnsGained'): number => plan.reduce((sum, each) => sum + each[gain], 0);
  return last.move.to === 'F' || total('cellsGained') > 0 || total('columnsGained') > 0;
}
