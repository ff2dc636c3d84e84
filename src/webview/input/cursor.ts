import { type Pile, type Position, cardsIn, columnsOf, cellsOf, isColumn } from '../../engine/position';
import type { Target } from './interaction';

export interface Cursor {
  readonly pile: Pile;
  /** How many cards cover the one under the cursor. */
  readonly depth: number;
}

export type Direction = 'Left' | 'Right' | 'Up' | 'Down';

export const FIRST_CURSOR: Cursor = { pile: '1', depth: 0 };

/** With cards in hand only piles matter, so Up goes straight to the top row. */
export function moveCursor(cursor: Cursor, direction: Direction, position: Position, isHolding: boolean): Cursor {
  const { pile } = cursor;
  const columns: Pile[] = columnsOf(position);
  const topRow: Pile[] = [...cellsOf(position), 'F'];
  const row = isColumn(pile) ? columns : topRow;
  const index = row.indexOf(pile);
  const deepest = Math.max(0, cardsIn(position, pile).length - 1);
  const depth = Math.min(cursor.depth, deepest);
  switch (direction) {
    case 'Left':
    case 'Right':
      return { pile: row.at((index + (direction === 'Left' ? -1 : 1)) % row.length)!, depth: 0 };
    case 'Up':
      if (!isColumn(pile)) return cursor;
      return depth < deepest && !isHolding ? { pile, depth: depth + 1 } : { pile: topRow[index] ?? 'F', depth: 0 };
    case 'Down':
      return isColumn(pile)
        ? { pile, depth: Math.max(0, depth - 1) }
        : { pile: columns[index] ?? columns.at(-1)!, depth: 0 };
  }
}

export function cursorTarget({ pile, depth }: Cursor, position: Position): Target {
  const cards = pile === 'F' ? [] : cardsIn(position, pile);
  return { pile, card: cards[Math.max(0, cards.length - 1 - depth)] };
}
