import type { Move } from '../../engine/move';

/** The shortest known win of a deal, and the fewest moves that any win is proved to need. */
export interface Par {
  readonly line: readonly Move[];
  readonly lowerBound: number;
}

/** Par never worsens, and an equal line does not replace it. */
export function mergePar(old: Par | undefined, found: Par): Par {
  if (!old) return found;
  const line = found.line.length < old.line.length ? found.line : old.line;
  const lowerBound = Math.max(old.lowerBound, found.lowerBound);
  return line === old.line && lowerBound === old.lowerBound ? old : { line, lowerBound };
}

/** Par without its line, as the records keep it. */
export interface ParFigure {
  readonly moves: number;
  readonly lowerBound: number;
}

export function figureOf({ line, lowerBound }: Par): ParFigure {
  return { moves: line.length, lowerBound };
}

/** The same rule as `mergePar`: the fewer moves, and the higher bound. */
export function mergeFigures(figure: ParFigure, other: ParFigure = figure): ParFigure {
  return { moves: Math.min(figure.moves, other.moves), lowerBound: Math.max(figure.lowerBound, other.lowerBound) };
}

export function isProved({ moves, lowerBound }: ParFigure): boolean {
  return lowerBound >= moves;
}

/** A win that beats par is the new par. A deal that has no par does not get one from a win. */
export function parAfterWin(par: number | undefined, moves: number | undefined): number | undefined {
  return par === undefined ? undefined : fewerMoves(par, moves);
}

export function fewerMoves(first: number | undefined, second: number | undefined): number | undefined {
  return first === undefined || (second !== undefined && second < first) ? second : first;
}
