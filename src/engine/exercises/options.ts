// A puzzle's number fixes its position, so nothing here may ever change its output, or the order of it.
import { type Move, columnRefusal, step } from '../move';
import { COLUMNS, DEPOTS, type Pile, type Position, isNextHome, isWon } from '../position';
import type { Rules } from '../rules';

/** A legal move, and where it leads. */
export interface Option {
  readonly move: Move;
  readonly position: Position;
}

/** Every legal move but those that only swap like piles: one empty cell or column stands for all. */
export function optionsIn(rules: Rules, position: Position): Option[] {
  const { columns, depots } = position;
  const emptyCell = DEPOTS[depots.indexOf(null)];
  const emptyColumn = columns.findIndex((cards) => cards.length === 0);
  const options: Option[] = [];

  function add(from: Pile, to: Pile): void {
    const move = { from, to };
    const next = step(rules, position, move);
    if (next.ok) options.push({ move, position: next.value });
  }

  function addPlaces(from: Pile, card: number, isOnFloor: boolean): void {
    if (isNextHome(position, card)) add(from, 'F');
    columns.forEach((cards, column) => {
      const isDistinct = cards.length > 0 || (column === emptyColumn && !isOnFloor);
      if (isDistinct && !columnRefusal(rules, card, cards.at(-1))) add(from, COLUMNS[column]!);
    });
  }

  depots.forEach((card, cell) => card !== null && addPlaces(DEPOTS[cell]!, card, false));
  columns.forEach((cards, column) => {
    if (cards.length === 0) return;
    addPlaces(COLUMNS[column]!, cards.at(-1)!, cards.length === 1);
    if (emptyCell) add(COLUMNS[column]!, emptyCell);
  });
  return options;
}

/** The same for two positions that differ only in the order of their columns or cells. */
export function keyOf({ columns, depots }: Position): string {
  const FLOOR = 52;
  const CELL = 53;
  // What each card lies on. A card at home lies on nothing.
  const below = new Array<number>(52).fill(54);
  for (const cards of columns) cards.forEach((card, index) => (below[card] = cards[index - 1] ?? FLOOR));
  for (const card of depots) if (card !== null) below[card] = CELL;
  return String.fromCharCode(...below);
}

/** Whether so few positions can be reached, none of them won, that a player can see that the game is lost. */
export function isDeadEnd(rules: Rules, start: Position): boolean {
  const SIGHT = 40;
  const seen = new Set([keyOf(start)]);
  const open = [start];
  for (let position = open.pop(); position; position = open.pop()) {
    if (isWon(position) || seen.size > SIGHT) return false;
    for (const option of optionsIn(rules, position)) {
      const key = keyOf(option.position);
      if (!seen.has(key)) open.push(option.position);
      seen.add(key);
    }
  }
  return true;
}
