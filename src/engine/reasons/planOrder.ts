// The solver interleaves its plans, since the order makes no difference to it. A person follows one at a time.
import { minBy, sumBy } from 'es-toolkit';
import { isSafeHome } from '../autoplay';
import { rankOf, suitOf } from '../card';
import { emptyCells, emptyColumns } from '../goal';
import type { Move } from '../move';
import { type Position, isCell } from '../position';
import type { Rules } from '../rules';
import { NEAR } from './aim';
import { type Placement, follow, placementOf } from './imitate';
import { firstAction } from './lineActions';
import { type TracedMove, trace, untraced } from './trace';

/** How many actions down the line to look for the next plan, and how many a plan may have. */
const LOOKAHEAD = 30;
const MOST_ACTIONS = 8;
const MOST_LEAD_EFFORT = 3;
const ACE_APPEAL = 2;

/** One action of the line: a move, or those that carry a run. */
interface Link {
  readonly placements: readonly Placement[];
  /** The last earlier links to touch its cards, columns or foundation. Other links can change places with it. */
  readonly follows: readonly Link[];
  readonly cellsGained: number;
  /** How many empty free cells it needs, counting the one in reserve if the line keeps one there. */
  readonly cellsNeeded: number;
  readonly columnsGained: number;
  readonly goesHome: boolean;
}

/** Moves that end in a gain, or one action that has to come before the next gain. */
export interface Plan {
  readonly moves: readonly TracedMove[];
  readonly effort: number;
  /** What is left of the line, with the plan itself. */
  readonly line: readonly Placement[];
}

/** The same moves, with those of the easiest gain first, then those of the next. An illegal line is left as it is. */
export function inPlanOrder(rules: Rules, position: Position, line: readonly Move[]): readonly Move[] {
  const traced = trace(rules, position, line);
  if (traced.length < line.length) return line;
  return untraced([...plansOf(rules, traced)].flatMap(({ moves }) => moves));
}

export function* plansOf(rules: Rules, line: readonly TracedMove[]): Generator<Plan, void, void> {
  let left = link(rules, line);
  for (let position = line[0]?.before; position && left.length > 0;) {
    const plan = nextPlan(rules, position, left);
    left = left.filter((each) => !plan.includes(each));
    const { moves, end } = follow(
      rules,
      position,
      plan.flatMap((each) => each.placements),
    );
    const placements = [...plan, ...left].flatMap((each) => each.placements);
    if (moves.length > 0) yield { moves, effort: effortOfLinks(position, plan), line: placements };
    position = end;
  }
}

/**
 * How much a player shrinks from a plan. Each action counts, and so does each card that it leaves parked. Sending a
 * card home far ahead of the other suits counts too, since a player would rather dig for their low cards, and for an ace above all.
 */
export function effortOf(position: Position, actions: number, cellsGained: number, last: Placement): number {
  if (last.onto !== 'home') return actions - cellsGained;
  const lead = rankOf(last.card) - 1 - Math.min(...position.foundations);
  return (
    actions -
    cellsGained +
    Math.min(MOST_LEAD_EFFORT, Math.floor(lead / 2)) -
    (rankOf(last.card) === 1 ? ACE_APPEAL : 0)
  );
}

function effortOfLinks(position: Position, plan: readonly Link[]): number {
  return effortOf(
    position,
    plan.length,
    sumBy(plan, (each) => each.cellsGained),
    plan.at(-1)!.placements[0]!,
  );
}

function link(rules: Rules, line: readonly TracedMove[]): Link[] {
  const links: Link[] = [];
  const lastAt = new Map<string | number, Link>();
  for (let rest = line; rest.length > 0; rest = rest.slice(links.at(-1)!.placements.length)) {
    const moves = rest.slice(0, firstAction(rules, rest).moves.length);
    const { before, to } = moves[0]!;
    const { after } = moves.at(-1)!;
    const touched = moves.flatMap(({ card, ...move }) => [
      card,
      ...[move.from, move.to].filter((pile) => !isCell(pile)).map((pile) => (pile === 'F' ? `F${suitOf(card)}` : pile)),
    ]);
    const fewestEmpty = Math.min(...moves.map((move) => emptyCells(move.after)));
    const cellsUsed = emptyCells(before) - fewestEmpty;
    const linked = {
      placements: moves.map(placementOf),
      follows: [...new Set(touched.flatMap((each) => lastAt.get(each) ?? []))],
      cellsGained: emptyCells(after) - emptyCells(before),
      cellsNeeded: cellsUsed > 0 ? cellsUsed + Math.min(fewestEmpty, 1) : 0,
      columnsGained: emptyColumns(after) - emptyColumns(before),
      goesHome: to === 'F',
    };
    for (const each of touched) lastAt.set(each, linked);
    links.push(linked);
  }
  return links;
}

function nextPlan(rules: Rules, position: Position, left: readonly Link[]): readonly Link[] {
  const gains = closures(left).filter(
    (plan) =>
      plan.at(-1)!.goesHome ||
      sumBy(plan, (each) => each.cellsGained) > 0 ||
      sumBy(plan, (each) => each.columnsGained) > 0,
  );
  // Autoplay would make such a move, so it must not wait behind any other.
  const automatic = gains.find(([first]) => first!.goesHome && isSafeHome(rules, position, first!.placements[0]!.card));
  if (automatic) return automatic.slice(0, 1);
  const possible = gains.filter((plan) => hasRoom(position, [...plan, ...left.filter((each) => !plan.includes(each))]));
  // A plan that holds a smaller one is two plans.
  const single = possible.filter((plan) => !possible.some((other) => other !== plan && plan.includes(other.at(-1)!)));
  const near = single.filter((plan) => sumBy(plan, ({ placements }) => placements.length) <= NEAR);
  return minBy(near.length > 0 ? near : single, (plan) => effortOfLinks(position, plan)) ?? left.slice(0, 1);
}

/** Each of the next links, after all that it has to follow. */
function closures(left: readonly Link[]): Link[][] {
  const ahead = left.slice(0, LOOKAHEAD);
  // Bit n stands for the nth link ahead.
  const needs = new Map<Link, number>();
  ahead.forEach((last, index) =>
    needs.set(
      last,
      last.follows.reduce((bits, earlier) => bits | (needs.get(earlier) ?? 0), 1 << index),
    ),
  );
  return [...needs.values()]
    .map((bits) => ahead.filter((_, index) => bits & (1 << index)))
    .filter(({ length }) => length <= MOST_ACTIONS);
}

function hasRoom(position: Position, links: readonly Link[]): boolean {
  let empty = emptyCells(position);
  for (const { cellsNeeded, cellsGained } of links) {
    if (empty < cellsNeeded) return false;
    empty += cellsGained;
  }
  return true;
}
