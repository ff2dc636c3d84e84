// Playing a line in a position that it was not found for: the same cards go to the same kinds of place.
import { type Card, DECK, rankOf, suitOf } from '../card';
import { type Move, step } from '../move';
import { CELLS, COLUMNS, type Pile, type Position, isCell, isWon, topCard } from '../position';
import type { Rules } from '../rules';
import { type TracedMove, trace, untraced } from './trace';

/** A move that names no pile: a card goes onto another card, or to any empty free cell or column, or home. */
export interface Placement {
  readonly card: Card;
  readonly onto: Card | 'cell' | 'column' | 'home';
}

export function placementOf({ card, to, before }: TracedMove): Placement {
  if (to === 'F') return { card, onto: 'home' };
  return { card, onto: isCell(to) ? 'cell' : (topCard(before, to) ?? 'column') };
}

export function placementsOf(rules: Rules, position: Position, line: readonly Move[]): Placement[] {
  return trace(rules, position, line).map(placementOf);
}

/** A win from `start`, made by playing what `line` plays from `origin`. Nothing if one of its moves cannot be made. */
export function imitate(rules: Rules, origin: Position, line: readonly Move[], start: Position): Move[] | undefined {
  const { moves, end } = follow(rules, start, placementsOf(rules, origin, line));
  return isWon(end) ? untraced(moves) : undefined;
}

export interface Followed {
  readonly moves: TracedMove[];
  readonly end: Position;
  /** The first placement that could not be made. */
  readonly blocked?: Placement;
}

/** Makes the placements in turn, as far as it can. It skips each whose card is already there, or at home. */
export function follow(rules: Rules, start: Position, placements: readonly Placement[]): Followed {
  const moves: TracedMove[] = [];
  let end = start;
  for (const placement of placements) {
    if (isPlaced(end, placement)) continue;
    const move = moveFor(end, placement);
    const next = move && step(rules, end, move);
    if (!move || !next?.ok) return { moves, end, blocked: placement };
    moves.push({ from: move.from, to: move.to, card: placement.card, before: end, after: next.value });
    end = next.value;
  }
  return { moves, end };
}

/** Numbers that no card has. */
const PLACES = { column: 52, cell: 53, home: 54 };

/** The same for positions that differ only in the order of their columns or free cells, so a line suits them all. */
export function layoutOf({ columns, cells }: Position): string {
  // One character a card: what it lies on.
  const under = new Array<number>(DECK.length).fill(PLACES.home);
  for (const cards of columns)
    cards.forEach((card, index) => (under[card] = index > 0 ? cards[index - 1]! : PLACES.column));
  for (const card of cells) if (card !== null) under[card] = PLACES.cell;
  return String.fromCharCode(...under);
}

/** A line without any moves that only lead back to where it has been. */
export function withoutLoops(rules: Rules, line: readonly TracedMove[]): readonly TracedMove[] {
  const layouts = line.map(({ before }) => layoutOf(before));
  const kept: Placement[] = [];
  for (let index = 0; index < line.length; index++) {
    index = layouts.lastIndexOf(layouts[index]!);
    kept.push(placementOf(line[index]!));
  }
  return kept.length === line.length ? line : follow(rules, line[0]!.before, kept).moves;
}

export function isHome({ foundations }: Position, card: Card): boolean {
  return foundations[suitOf(card)]! >= rankOf(card);
}

export function isPlaced(position: Position, { card, onto }: Placement): boolean {
  if (isHome(position, card)) return true;
  if (onto === 'home') return false;
  if (onto === 'cell') return position.cells.includes(card);
  if (onto === 'column') return position.columns.some((cards) => cards[0] === card);
  return position.columns.some((cards) => cards[cards.indexOf(card) - 1] === onto);
}

/** Nothing if the card is covered or its place is not open. The rules still have to judge the move. */
function moveFor(position: Position, { card, onto }: Placement): Move | undefined {
  const from = CELLS[position.cells.indexOf(card)] ?? columnEndingIn(position, card);
  const to = pileFor(position, onto);
  return from && to && { from, to };
}

function pileFor(position: Position, onto: Placement['onto']): Pile | undefined {
  if (onto === 'home') return 'F';
  if (onto === 'cell') return CELLS[position.cells.indexOf(null)];
  return columnEndingIn(position, onto === 'column' ? undefined : onto);
}

function columnEndingIn({ columns }: Position, card: Card | undefined): Pile | undefined {
  return COLUMNS[columns.findIndex((cards) => cards.at(-1) === card)];
}
