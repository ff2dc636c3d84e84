/** How a turn of a search ends. `../kernel.ts` knows these numbers. */
export enum Status {
  Paused,
  /** It has a line to spell out. */
  Won,
  /** It has nothing left to try. */
  Exhausted,
  /** It has outgrown its tables. */
  GaveUp,
}

/** The positions looked at in this turn, those of the bound's easier game included. */
export let spent = 0;

export function beginTurn(): void {
  spent = 0;
}

export function countPosition(): void {
  spent++;
}
