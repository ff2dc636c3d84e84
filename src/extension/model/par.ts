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
