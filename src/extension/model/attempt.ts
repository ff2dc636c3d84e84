import type { Deal } from '../../engine/deal';
import { type Game, type NodeId, graft, moveCount, positionOf } from '../../engine/game';
import { isWon } from '../../engine/position';

/** A game with the deal that it is of. */
export interface DealtGame {
  readonly deal: Deal;
  readonly game: Game;
  /** The date whose daily deal this is. */
  readonly daily?: string;
}

/** One try at a deal by the player. Its id is also its result's, so every window records it as one. */
export interface Attempt extends DealtGame {
  readonly id: string;
  /** When the cursor last moved, which tells the later of two copies. */
  readonly playedAt: number;
  /** The game that the settings named when this was dealt, to tell whether they have changed since. */
  readonly gameSetting: string;
  /** The player has made a move, even if it was undone. */
  readonly touched: boolean;
  readonly assisted: boolean;
  readonly milliseconds: number;
  readonly ending?: Ending;
}

/** A time, and its date on the player's calendar. */
export interface Moment {
  readonly at: number;
  /** `2026-12-25` */
  readonly date: string;
}

/** An attempt's one result, with the help and the time that it had taken by then. */
export interface Ending extends Moment {
  readonly won: boolean;
  readonly node: NodeId;
  readonly assisted: boolean;
  readonly milliseconds: number;
}

export type EndedAttempt = Attempt & { readonly ending: Ending };

export type AttemptEvent =
  /** `played` is a new move, and `stepped` an undo or a redo. */
  | { readonly type: 'played' | 'stepped'; readonly game: Game }
  /** The player has seen the solver's moves. */
  | { readonly type: 'helped' }
  | { readonly type: 'givenUp' }
  /** The settings have come to name this attempt's game, as they do just after Switch Game. */
  | { readonly type: 'madeTheSetting' }
  | { readonly type: 'timed'; readonly milliseconds: number };

export function reduceAttempt(attempt: Attempt, event: AttemptEvent, moment: Moment): Attempt {
  switch (event.type) {
    case 'played':
    case 'stepped': {
      const touched = attempt.touched || event.type === 'played';
      const moved = { ...attempt, game: event.game, touched, playedAt: Math.max(moment.at, attempt.playedAt + 1) };
      return isWon(positionOf(event.game)) ? end(moved, moment) : moved;
    }
    case 'helped':
      return attempt.assisted ? attempt : { ...attempt, assisted: true };
    case 'givenUp':
      return attempt.ending ? attempt : end(attempt, moment);
    case 'madeTheSetting':
      return { ...attempt, gameSetting: attempt.game.rules.name };
    case 'timed':
      return { ...attempt, milliseconds: attempt.milliseconds + event.milliseconds };
  }
}

export function isUnderWay({ touched, ending }: Attempt): boolean {
  return touched && !ending;
}

export function hasEnded(attempt: Attempt): attempt is EndedAttempt {
  return attempt.ending !== undefined;
}

export function isAtRecordedWin(attempt: Attempt): attempt is EndedAttempt {
  return attempt.ending?.won === true && attempt.ending.node === attempt.game.cursor;
}

/** Of the position on the table. Help that came after a win leaves that win clean. */
export function isAssisted(attempt: Attempt): boolean {
  return (isAtRecordedWin(attempt) ? attempt.ending : attempt).assisted;
}

export function isSameDeal(first: DealtGame, second: DealtGame): boolean {
  const [{ id: one }, { id: other }] = [first.deal, second.deal];
  return first.game.rules.name === second.game.rules.name && one.kind === other.kind && one.value === other.value;
}

/** Two windows' copies of one attempt as one: every turn of both, at the cursor of the one played last. */
export function mergeAttempts(first: Attempt, second: Attempt): Attempt {
  const [later, earlier] = second.playedAt > first.playedAt ? [second, first] : [first, second];
  const { game, nodes } = graft(later.game, earlier.game);
  const ending = earlier.ending && { ...earlier.ending, node: nodes[earlier.ending.node]! };
  return {
    ...later,
    game,
    touched: later.touched || earlier.touched,
    assisted: later.assisted || earlier.assisted,
    milliseconds: Math.max(later.milliseconds, earlier.milliseconds),
    ending: ending && isBetter(game, ending, later.ending) ? ending : later.ending,
  };
}

/** A game in which the player made no move has no result. */
function end(attempt: Attempt, { at, date }: Moment): Attempt {
  const { game, touched, assisted, milliseconds } = attempt;
  const ending = { won: isWon(positionOf(game)), node: game.cursor, assisted, milliseconds, at, date };
  return touched && isBetter(game, ending, attempt.ending) ? { ...attempt, ending } : attempt;
}

/** Any win betters giving up, and only an unassisted win betters a win. */
function isBetter(game: Game, ending: Ending, old: Ending | undefined): boolean {
  if (!old) return true;
  if (!ending.won || !old.won) return ending.won;
  return !ending.assisted && (old.assisted || moveCount(game, ending.node) < moveCount(game, old.node));
}
