import { type Deal, formatDealId } from '../../engine/deal';
import { type Game, type NodeId, graft, positionOf } from '../../engine/game';
import { isStuck } from '../../engine/move';
import { isWon } from '../../engine/position';
import type { Difficulty, Target } from '../../protocol';

/** A game with the deal that it is of. */
export interface DealtGame {
  readonly deal: Deal;
  readonly game: Game;
  /** The date whose daily deal this is. */
  readonly daily?: string;
}

/** One try at a deal by the player. It has at most one result, which never changes. */
export interface Attempt extends DealtGame {
  readonly id: string;
  /** Rises whenever the cursor moves, which tells the later of two copies. */
  readonly revision: number;
  /** When the cursor last moved. It only orders the games that are offered for resuming. */
  readonly playedAt: number;
  /** The game that the settings named when this was dealt, to tell whether they have changed since. */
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
  /** The id of the attempt that was set aside for this one. */
  readonly waiting?: string;
  readonly ending?: Ending;
}

/** What a new attempt has that an ordinary one lacks. */
export type AttemptTraits = Partial<Pick<Attempt, 'assisted' | 'shuffled' | 'strict' | 'challenge'>>;

/** A time, and its date on the player's calendar. */
export interface Moment {
  readonly at: number;
  /** `2026-12-25` */
  readonly date: string;
}

/** What was known of the deal when an attempt ended. */
export interface DealVerdict {
  readonly difficulty?: Difficulty['band'];
  readonly isUnwinnable?: boolean;
}

interface Ending extends Moment, DealVerdict {
  readonly won: boolean;
  readonly node: NodeId;
}

export type EndedAttempt = Attempt & { readonly ending: Ending };

export type AttemptEvent =
  /** `played` is a new move, and `stepped` an undo, a redo or a restart. */
  | { readonly type: 'played' | 'stepped'; readonly game: Game }
  /** `helped` is any sight of the solver's moves, and `hinted` a hint. */
  | { readonly type: 'helped' | 'hinted' | 'sawOutlook' | 'givenUp' }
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
  if (attempt.ending) return event.type === 'stepped' ? withGame(attempt, event.game, now) : attempt;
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
    case 'givenUp':
      return end(attempt, now);
    case 'timed':
      return { ...attempt, milliseconds: attempt.milliseconds + event.milliseconds };
  }
}

/** A strict game is under way from its deal, so that a hard one cannot be passed over. */
export function isUnderWay({ touched, strict, ending }: Attempt): boolean {
  return (touched || strict) && !ending;
}

export function hasEnded(attempt: Attempt): attempt is EndedAttempt {
  return attempt.ending !== undefined;
}

/** The time that all of its moves took, which is what a friend has to beat. */
export function wholeTime({ milliseconds, earlierMilliseconds = 0 }: Attempt): number {
  return earlierMilliseconds + milliseconds;
}

export function dealKey({ deal, game }: DealtGame): string {
  return `${game.rules.name} ${formatDealId(deal.id)}`;
}

export function isSameDeal(first: DealtGame, second: DealtGame): boolean {
  return dealKey(first) === dealKey(second);
}

/** Two windows' copies of one attempt as one: the one that has ended, or every turn of both at the later cursor. */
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
    milliseconds: Math.max(later.milliseconds, earlier.milliseconds),
    undos: Math.max(later.undos, earlier.undos),
    hints: Math.max(later.hints, earlier.hints),
  };
}

/** A stale copy was given up while the other was played on, whose moves must not be lost. */
function isOutplayed(ended: Attempt, other: Attempt): boolean {
  return !ended.ending?.won && graft(ended.game, other.game).game !== ended.game;
}

function withGame(attempt: Attempt, game: Game, { at }: Moment): Attempt {
  return { ...attempt, game, revision: attempt.revision + 1, playedAt: at };
}

/** A strict game has no undo, so it is also over when no move is left. */
function endIfOver(attempt: Attempt, now: Moment & DealVerdict): Attempt {
  const position = positionOf(attempt.game);
  return isWon(position) || (attempt.strict && isStuck(attempt.game.rules, position)) ? end(attempt, now) : attempt;
}

/** A game that was never under way has no result. */
function end(attempt: Attempt, now: Moment & DealVerdict): Attempt {
  const { game } = attempt;
  const ending = { ...now, won: isWon(positionOf(game)), node: game.cursor };
  return isUnderWay(attempt) ? { ...attempt, ending } : attempt;
}
