// What is worth saying about one move of a plan, beyond the plan's aim.
import { type Action, leadCard } from '../action';
import { type Card, KING, rankOf } from '../card';
import { emptyCells } from '../goal';
import { stacksOn } from '../move';
import { type Position, cardsIn, isCell, isColumn, isNextHome, topCard } from '../position';
import type { Rules } from '../rules';
import { type Placement, placementOf } from './imitate';
import { firstAction } from './lineActions';
import type { TracedMove } from './trace';

export type Point =
  /** `card` could go home now, but the move builds `child` on it. */
  | { readonly kind: 'holdBack'; readonly card: Card; readonly child: Card }
  /** A king goes to an empty column. The plan then builds `child` there. */
  | { readonly kind: 'king'; readonly child?: Card }
  /** A card leaves its free cell, and `card` is parked next. Without the swap, that would leave no free cell. */
  | { readonly kind: 'swap'; readonly card: Card }
  /** The parked card fits on `parent`, but the line needs that card, or its place, before the parked card moves again. */
  | { readonly kind: 'spare'; readonly parent: Card; readonly child?: Card }
  /** The plan builds `child` on `parent`, which the move uncovers or brings. */
  | { readonly kind: 'place'; readonly parent: Card; readonly child: Card }
  /** A run moves, and uncovers `card`. */
  | { readonly kind: 'run'; readonly card: Card };

/** The move that empties a free cell again, `further` moves after the action. */
export interface WayBack extends Placement {
  readonly further: number;
}

/** How many of a line's moves belong to its first action, and how many to its first plan. */
interface Lengths {
  readonly own: number;
  readonly within: number;
}

export function pointOf(
  rules: Rules,
  action: Action,
  line: readonly TracedMove[],
  lengths: Lengths,
): Point | undefined {
  const { before } = line[0]!;
  const { after } = line[lengths.own - 1]!;
  const later = line.slice(lengths.own);
  // A plan that only uncovers a card is for the sake of the move after it.
  const rest = line.slice(lengths.own, Math.max(lengths.within, lengths.own + 1)).map(placementOf);
  const isMoved = (child: Card): boolean => line.slice(0, lengths.own).some((move) => move.card === child);
  const childOf = (parent: Card | undefined): Card | undefined =>
    rest.find(({ card: child, onto }) => onto === parent && !isMoved(child))?.card;
  const card = leadCard(before, action);
  const uncovered = isColumn(action.from) ? topCard(after, action.from) : undefined;
  const brought = isColumn(action.to) ? topCard(after, action.to) : undefined;

  const held = isColumn(action.to) ? topCard(before, action.to) : undefined;
  if (held !== undefined && isNextHome(before, held)) return { kind: 'holdBack', card: held, child: card };
  if (isColumn(action.to) && cardsIn(before, action.to).length === 0 && rankOf(card) === KING)
    return { kind: 'king', child: childOf(brought) };
  if (isCell(action.from) && isColumn(action.to) && emptyCells(before) <= 1 && beginsWithParking(rules, later))
    return { kind: 'swap', card: later[0]!.card };
  const spared = isCell(action.to) ? sparedParent(rules, before, card, later) : undefined;
  if (spared) return spared;
  const parent = [uncovered, brought].find((each) => childOf(each) !== undefined);
  if (parent !== undefined) return { kind: 'place', parent, child: childOf(parent)! };
  return action.count > 1 && uncovered !== undefined ? { kind: 'run', card: uncovered } : undefined;
}

/** For a line whose first action, of `own` moves, leaves every free cell full. */
export function wayBackOf(line: readonly TracedMove[], own: number): WayBack | undefined {
  const index = line.findIndex(({ after }, at) => at >= own && emptyCells(after) > 0);
  return index < 0 ? undefined : { ...placementOf(line[index]!), further: index + 1 - own };
}

/** A run that passes through a free cell parks nothing. */
function beginsWithParking(rules: Rules, line: readonly TracedMove[]): boolean {
  return line.length > 0 && isCell(firstAction(rules, line).action.to);
}

function sparedParent(rules: Rules, position: Position, card: Card, later: readonly TracedMove[]): Point | undefined {
  const parents = position.columns.flatMap((cards) => cards.slice(-1)).filter((open) => stacksOn(rules, card, open));
  for (const move of parents.length === 1 ? later : []) {
    const parent = parents[0]!;
    if (move.card === card) break;
    if (move.card === parent) return { kind: 'spare', parent };
    if (placementOf(move).onto === parent) return { kind: 'spare', parent, child: move.card };
  }
  return undefined;
}
