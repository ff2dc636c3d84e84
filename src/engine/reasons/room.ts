import { type Position, columnsOf, depotsOf, emptyPiles } from '../position';

export function emptyCells(position: Position): number {
  return emptyPiles(position, depotsOf(position)).length;
}

export function emptyColumns(position: Position): number {
  return emptyPiles(position, columnsOf(position)).length;
}
