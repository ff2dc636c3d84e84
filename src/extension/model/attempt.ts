import { type Deal, type DealId, formatDealId } from '../../engine/deal';
import { type Game, type NodeId, graft, pathTo, positionOf } from '../../engine/game';
import { outOfMoves } from '../../engine/outOfMoves';
import { isWon } from '../../engine/position';
import type { Target } from '../../engine/target';
import type { Difficulty } from '../../protocol';

/** A game and its deal. */
export interface DealtGame {
  readonly deal: Deal;
  readonly game: Game;
  /** The date whose daily deal this is. */
  readonly daily?: string;
}

/** One try at a deal by the player. It has at most one result, which never changes. */
export interface Attempt extends DealtGame {
  readonly id: string;
  /** Rises whenever the cursor moves, so the copy with the higher revision is the later one. */
  readonly revision: number;
  /** When the cursor last moved. It only orders the games that are offered for resuming. */
  readonly playedAt: number;
  /**
   * The game that the settings named when this was dealt. While they still name it, New Game keeps this attempt's rules.
   * Empty for a pasted game of other rules, which New Game does not keep.
   */
  readonly gameSetting: string;
  /** The player has made a move, even if it was undone. */
  readonly touched: boolean;
  readonly assisted: boolean;
  readonly milliseconds: number;
  /** 1 for the player's first try at this deal. */
  readonly tryNumber: number;
  /** A restart counts as one. */
  readonly undos: number;
  readonly hints: number;
  readonly sawOutlook: boolean;
  /** Its first moves were made before its clock started, so it sets no time record. */
  readonly startedPartWay: boolean;
  /** The time of the earlier tries whose moves it went on from. */
  readonly earlierMilliseconds?: number;
  /** The deal came from a shuffle, so Next Deal shuffles again, even though it may have a number. */
  readonly shuffled: boolean;
  readonly strict: boolean;
  readonly challenge?: Target;
  /** The coach talks the player through it, as the last of the lessons. */
  readonly guided?: boolean;
  /** The solver has proved that the deal cannot be won. */
  readonly isUnwinnable?: boolean;
  /** The player has been told that this position, or one on the way to it, is lost. */
  readonly wasToldLost?: boolean;
  /** Help came after the ending. A new try that goes on from these moves is assisted. */
  readonly wasHelpedSince?: boolean;
  /** The id of the attempt that was set aside for this one. */
  readonly waiting?: string;
  readonly ending?: Ending;
}

/** What a new attempt has that an ordinary one lacks. */
export type AttemptTraits = Partial<
  Pick<Attempt, 'assisted' | 'shuffled' | 'strict' | 'challenge' | 'guided' | 'gameSetting'>
>;

/** A time, and its date on the player's calendar. */
export interface Moment {
  readonly at: number;
  /** `2026-12-25` */
  readonly date: string;
}

/** What was known of the deal when an attempt ended. */
export interface DealVerdict {
  readonly difficulty?: Difficulty['band'];
}

interface Ending extends Moment, DealVerdict {
  readonly won: boolean;
  readonly node: NodeId;
}

export type EndedAttempt = Attempt & { readonly ending: Ending };

export type AttemptEvent =
  /** `played` is a new move, and `stepped` an undo, a redo or a restart. */
  | { readonly type: 'played' | 'stepped'; readonly game: Game }
  /** `hinted` is a hint, and `helped` any other help. */
  | { readonly type: 'helped' | 'hinted' | 'sawOutlook' | 'toldLost' | 'provedUnwinnable' | 'givenUp' }
  | { readonly type: 'timed'; readonly milliseconds: number };

export function newAttempt(dealt: DealtGame, facts: Pick<Attempt, 'id' | 'playedAt' | 'gameSetting'>): Attempt {
  return {
    deal: dealt.deal,
    game: dealt.game,
    daily: dealt.daily,
    ...facts,
    revision: 0,
    touched: false,
    assisted: false,
    milliseconds: 0,
    tryNumber: 1,
    undos: 0,
    hints: 0,
    sawOutlook: false,
    startedPartWay: dealt.game.cursor !== 0,
    shuffled: false,
    strict: false,
  };
}

/** Once an attempt has ended only its cursor moves, so that the player can look back through it. */
export function reduceAttempt(attempt: Attempt, event: AttemptEvent, now: Moment & DealVerdict): Attempt {
  if (event.type === 'toldLost') return attempt.wasToldLost ? attempt : { ...attempt, wasToldLost: true };
  if (attempt.ending) return lookBack(attempt, event, now);
  switch (event.type) {
    case 'played':
      return endIfOver({ ...withGame(attempt, event.game, now), touched: true }, now);
    case 'stepped': {
      // A node is always added after those that lead to it.
      const undos = attempt.undos + (event.game.cursor < attempt.game.cursor ? 1 : 0);
      return endIfOver({ ...withGame(attempt, event.game, now), undos }, now);
    }
    case 'helped':
      return attempt.assisted ? attempt : { ...attempt, assisted: true };
    case 'hinted':
      return { ...attempt, assisted: true, hints: attempt.hints + 1 };
    case 'sawOutlook':
      return attempt.sawOutlook ? attempt : { ...attempt, sawOutlook: true };
    case 'provedUnwinnable':
      return attempt.isUnwinnable ? attempt : { ...attempt, isUnwinnable: true };
    case 'givenUp':
      // A challenge that was never begun has no result. Without its target it is no longer under way.
      return hasStarted(attempt) ? end(attempt, now) : { ...attempt, challenge: undefined, strict: false };
    case 'timed':
      return { ...attempt, milliseconds: attempt.milliseconds + event.milliseconds };
  }
}

function lookBack(attempt: Attempt, event: AttemptEvent, now: Moment): Attempt {
  if (event.type === 'stepped') return withGame(attempt, event.game, now);
  const isHelp = event.type === 'helped' || event.type === 'hinted';
  return isHelp && !attempt.wasHelpedSince ? { ...attempt, wasHelpedSince: true } : attempt;
}

/** Whether its end is a result. The player's own strict game starts at its deal, so that a hard one cannot be skipped. */
export function hasStarted({ touched, strict, challenge }: Attempt): boolean {
  return touched || (strict && !challenge);
}

/** Whether it is kept when another game takes the table. A challenge is kept even before its first move. */
export function isUnderWay(attempt: Attempt): boolean {
  return (hasStarted(attempt) || attempt.challenge !== undefined) && !attempt.ending;
}

export function hasEnded(attempt: Attempt): attempt is EndedAttempt {
  return attempt.ending !== undefined;
}

/** Includes the time of earlier tries whose moves it kept. This is the time that a friend has to beat. */
export function wholeTime({ milliseconds, earlierMilliseconds = 0 }: Attempt): number {
  return earlierMilliseconds + milliseconds;
}

/** `freecell #617` */
export function dealName(game: string, id: DealId): string {
  return `${game} ${formatDealId(id)}`;
}

export function dealKey({ deal, game }: DealtGame): string {
  return dealName(game.rules.name, deal.id);
}

export function isSameDeal(first: DealtGame, second: DealtGame): boolean {
  return dealKey(first) === dealKey(second);
}

/** Merges two windows' copies of one attempt. A copy that has ended wins. Otherwise the turns of both are kept. */
export function mergeAttempts(first: Attempt, second: Attempt): Attempt {
  const [later, earlier] = second.revision > first.revision ? [second, first] : [first, second];
  if (later.ending) return isOutplayed(later, earlier) ? earlier : later;
  if (earlier.ending) return isOutplayed(earlier, later) ? later : earlier;
  return {
    ...later,
    game: graft(later.game, earlier.game).game,
    touched: later.touched || earlier.touched,
    assisted: later.assisted || earlier.assisted,
    sawOutlook: later.sawOutlook || earlier.sawOutlook,
    isUnwinnable: later.isUnwinnable ?? earlier.isUnwinnable,
    wasToldLost: later.wasToldLost ?? (later.revision === earlier.revision ? earlier.wasToldLost : undefined),
    milliseconds: Math.max(later.milliseconds, earlier.milliseconds),
    undos: Math.max(later.undos, earlier.undos),
    hints: Math.max(later.hints, earlier.hints),
  };
}

/** One window gave up a stale copy while another played on. Those moves are kept, unless the game was strict. */
function isOutplayed(ended: Attempt, other: Attempt): boolean {
  return !ended.ending?.won && !ended.strict && graft(ended.game, other.game).game !== ended.game;
}

function withGame(attempt: Attempt, game: Game, { at }: Moment): Attempt {
  const isFurther = attempt.wasToldLost && pathTo(game).includes(attempt.game.cursor);
  return { ...attempt, wasToldLost: isFurther || undefined, game, revision: attempt.revision + 1, playedAt: at };
}

/** A strict game has no undo, so it is also over when no move is left. */
function endIfOver(attempt: Attempt, now: Moment & DealVerdict): Attempt {
  const position = positionOf(attempt.game);
  return isWon(position) || (attempt.strict && outOfMoves(attempt.game.rules, position)) ? end(attempt, now) : attempt;
}

/** A game that was never started has no result. */
function end(attempt: Attempt, now: Moment & DealVerdict): Attempt {
  const { game } = attempt;
  const ending = { ...now, won: isWon(positionOf(game)), node: game.cursor };
  return hasStarted(attempt) ? { ...attempt, ending } : attempt;
}
