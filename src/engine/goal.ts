import { type Card, rankOf, suitOf } from './card';
import { type Position, isWon } from './position';

/** `column` and `cell` ask for more empty ones than there were at the start. */
export type Goal = { readonly kind: 'home'; readonly card: Card } | { readonly kind: 'column' | 'cell' | 'win' };

export function isReached(goal: Goal, start: Position, position: Position): boolean {
  switch (goal.kind) {
    case 'home':
      return position.foundations[suitOf(goal.card)]! >= rankOf(goal.card);
    case 'column':
      return emptyColumns(position) > emptyColumns(start);
    case 'cell':
      return emptyCells(position) > emptyCells(start);
    case 'win':
      return isWon(position);
  }
}

export function emptyColumns({ columns }: Position): number {
  return columns.filter((cards) => cards.length === 0).length;
}

export function emptyCells({ cells }: Position): number {
  return cells.filter((card) => card === null).length;
}
