// The plans that a player sees at a glance, and the way from one of them back to a known win.
import { minBy } from 'es-toolkit';
import { type Action, expand } from '../action';
import { isSafeHome, safeMoves } from '../autoplay';
import { bestAction } from '../bestPlace';
import type { Card } from '../card';
import { emptyCells, emptyColumns } from '../goal';
import { stacksOn } from '../move';
import { type Pile, type Position, cardsIn, cellsOf, columnsOf, isCell, isNextHome, isWon, topCard } from '../position';
import type { Rules } from '../rules';
import { NEAR } from './aim';
import { type Placement, follow, isHome, isPlaced, placementOf } from './imitate';
import { firstAction, timesFull } from './lineActions';
import { type Plan, effortOf } from './planOrder';
import { type TracedMove, trace } from './trace';

export interface PlainPlan {
  readonly moves: readonly TracedMove[];
  /** How much easier it is than the plan that it could replace. */
  readonly saving: number;
}

/** What building a card saves over parking it. */
const BUILD_SAVING = 3;
/** The effort of following a plan whose point cannot be seen. */
const OBSCURITY = 10;

/** What a player would rather do than `plan`, the best first. Any near gain beats a plan that `isObscure`. */
export function plainerPlans(rules: Rules, plan: Plan, isObscure: boolean): PlainPlan[] {
  const { before: position, card, to } = plan.moves[0]!;
  if (to === 'F' && isSafeHome(rules, position, card)) return [];
  const effort = plan.effort + (isObscure ? OBSCURITY : 0);
  const unparkings = cellsOf(position).flatMap((cell) => ontoParent(rules, position, cell) ?? []);
  const others = [
    ...unparkings.map((action) => [actionMoves(rules, position, action)]),
    ...columnsOf(position).map((column) => dig(rules, position, column, Math.min(effort + 1, NEAR), isObscure)),
  ].flatMap((actions) => {
    const moves = actions.flat();
    const last = moves.at(-1);
    if (!last || timesFull(moves) > 0 || moves.length > NEAR) return [];
    const cellsGained = emptyCells(last.after) - emptyCells(position);
    return { moves, saving: effort - effortOf(position, actions.length, cellsGained, placementOf(last)) };
  });
  const built = buildInstead(rules, plan.moves);
  return [...others, ...(built ? [{ moves: built, saving: BUILD_SAVING }] : [])]
    .filter(({ saving }) => saving > 0)
    .sort((one, other) => other.saving - one.saving);
}

/**
 * The moves of each action that takes a column apart as clicks would, until a card goes home or, with `mayEmpty`, the
 * column is empty. None if that takes more actions.
 */
function dig(rules: Rules, start: Position, from: Pile, mostActions: number, mayEmpty: boolean): TracedMove[][] {
  if (!mayEmpty && !cardsIn(start, from).some((card) => isNextHome(start, card))) return [];
  const actions: TracedMove[][] = [];
  for (let position = start; actions.length < mostActions; position = actions.at(-1)!.at(-1)!.after) {
    const action = bestAction(rules, position, from);
    if (!action.ok) return [];
    actions.push(actionMoves(rules, position, action.value));
    const isEmptied = emptyColumns(actions.at(-1)!.at(-1)!.after) > emptyColumns(start);
    if (action.value.to === 'F' || isEmptied) return actions;
  }
  return [];
}

/** The plan up to its first parking of a card that could be built on another, with that card built instead. */
function buildInstead(rules: Rules, plan: readonly TracedMove[]): TracedMove[] | undefined {
  for (let done = 0; done < plan.length;) {
    const { action, moves } = firstAction(rules, plan.slice(done));
    const { before } = moves[0]!;
    const build = isCell(action.to) ? ontoParent(rules, before, action.from) : undefined;
    if (build) return [...plan.slice(0, done), ...actionMoves(rules, before, build)];
    done += moves.length;
  }
  return undefined;
}

/** The move of a pile's open card onto a card that it fits. */
function ontoParent(rules: Rules, position: Position, from: Pile): Action | undefined {
  const card = topCard(position, from);
  const fits = (onto: Card | undefined): boolean => onto !== undefined && stacksOn(rules, card!, onto);
  const to = card === undefined ? undefined : columnsOf(position).find((column) => fits(topCard(position, column)));
  return to && { from, to, count: 1 };
}

function actionMoves(rules: Rules, position: Position, action: Action): TracedMove[] {
  const moves = expand(rules, position, action);
  return moves.ok ? trace(rules, position, moves.value) : [];
}

/**
 * A win from `start`, which lies a few moves off `line`. It makes the line's moves but for its parking, and parks
 * whatever is in the way of each. Nothing if it runs out of free cells.
 */
export function rejoin(rules: Rules, start: Position, line: readonly Placement[]): TracedMove[] | undefined {
  const moves = trace(rules, start, safeMoves(rules, start));
  const position = (): Position => moves.at(-1)?.after ?? start;
  for (const placement of line) {
    const { onto } = placement;
    if (onto === 'cell' || isPlaced(position(), placement)) continue;
    if (typeof onto === 'number' && isHome(position(), onto)) continue;
    const parkings = cardsInTheWay(position(), placement).map((card): Placement => ({ card, onto: 'cell' }));
    for (const next of [...parkings, placement]) {
      const made = follow(rules, position(), [next]);
      if (made.blocked) return undefined;
      moves.push(...made.moves, ...trace(rules, made.end, safeMoves(rules, made.end)));
    }
  }
  return isWon(position()) ? moves : undefined;
}

/** The cards over a card and over its place, in the order that they can be taken off. */
function cardsInTheWay({ columns }: Position, { card, onto }: Placement): Card[] {
  const over = (under: Card): Card[] => {
    const cards = columns.find((each) => each.includes(under)) ?? [];
    return cards.slice(cards.indexOf(under) + 1).reverse();
  };
  const withPlace = (covering: readonly Card[]): Card[] => [...new Set([...covering, ...over(card)])];
  if (onto !== 'column') return withPlace(typeof onto === 'number' ? over(onto) : []);
  return minBy(
    columns.map((cards) => withPlace([...cards].reverse())),
    ({ length }) => length,
  )!;
}
