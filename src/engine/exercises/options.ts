// A puzzle's number fixes its position, so nothing here may ever change its output, or the order of it.
import { type Card, DECK, KING, rankOf, suitOf } from '../card';
import { type Move, stacksOn } from '../move';
import { COLUMNS, CELLS, type Pile, type Position, isNextHome } from '../position';
import type { Rules } from '../rules';

/** A legal move, and where it leads. */
export interface Option {
  readonly move: Move;
  readonly position: Position;
}

/**
 * Every legal move but those that only swap like piles: one empty cell or column stands for all.
 * The positions are built here, since judging each move again with `step` would double the time to make a puzzle.
 */
export function optionsIn(rules: Rules, position: Position): Option[] {
  const emptyCell = position.cells.indexOf(null);
  const emptyColumn = position.columns.findIndex((cards) => cards.length === 0);
  const options: Option[] = [];

  /** `rest` is the position with the card lifted. */
  function addPlaces(from: Pile, card: Card, rest: Position, isOnFloor: boolean): void {
    const { columns, cells, foundations } = rest;
    if (isNextHome(rest, card)) {
      const raised = replaced(foundations, suitOf(card), rankOf(card));
      options.push({ move: { from, to: 'F' }, position: { columns, cells, foundations: raised } });
    }
    const mayStart = !isOnFloor && (rules.emptyColumn === 'any' || rankOf(card) === KING);
    position.columns.forEach((cards, column) => {
      const fits =
        cards.length > 0 ? stacksOn(rules, card, cards[cards.length - 1]!) : mayStart && column === emptyColumn;
      if (!fits) return;
      const built = replaced(columns, column, [...cards, card]);
      options.push({ move: { from, to: COLUMNS[column]! }, position: { columns: built, cells, foundations } });
    });
  }

  const { columns, cells, foundations } = position;
  cells.forEach((card, cell) => {
    if (card !== null)
      addPlaces(CELLS[cell]!, card, { columns, cells: replaced(cells, cell, null), foundations }, false);
  });
  columns.forEach((cards, column) => {
    if (cards.length === 0) return;
    const from = COLUMNS[column]!;
    const card = cards[cards.length - 1]!;
    const lifted = replaced(columns, column, cards.slice(0, -1));
    addPlaces(from, card, { columns: lifted, cells, foundations }, cards.length === 1);
    if (emptyCell < 0) return;
    const parked = replaced(cells, emptyCell, card);
    options.push({
      move: { from, to: CELLS[emptyCell]! },
      position: { columns: lifted, cells: parked, foundations },
    });
  });
  return options;
}

function replaced<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

/** What a card can lie on, besides another card. */
const FLOOR = 52;
const CELL = 53;
const HOME = 54;
const ALL_HOME = DECK.map(() => HOME);

/** What each card lies on, which is the same for two positions that differ only in the order of their columns or cells. */
export function keyOf({ columns, cells }: Position): string {
  const below = ALL_HOME.slice();
  for (const cards of columns) {
    let under = FLOOR;
    for (const card of cards) {
      below[card] = under;
      under = card;
    }
  }
  for (const card of cells) if (card !== null) below[card] = CELL;
  return String.fromCharCode(...below);
}
