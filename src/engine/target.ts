/** A friend's win, which a challenge asks the player to beat. */
export interface Target {
  readonly moves: number;
  /** In whole seconds, as the friend saw it. */
  readonly milliseconds: number;
  /** The friend had the solver's help. */
  readonly assisted?: boolean;
  /** The friend played a strict game. A win is never both strict and assisted. */
  readonly strict?: boolean;
}
