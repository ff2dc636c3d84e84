// The one place that says how a game counts: what help it allows, what help it has had, and what its end is worth.
import type { Target } from '../../engine/target';
import type { Command } from '../../commands';
import { type Game, graft, moveCount, pathTo, positionOf } from '../../engine/game';
import { stacksOn } from '../../engine/move';
import { outOfMoves } from '../../engine/outOfMoves';
import { type Position, isFreshDeal, isWon } from '../../engine/position';
import { encodePosition } from '../../engine/positionCode';
import type { Rules } from '../../engine/rules';
import type { ChallengeVerdict, Counting, Help, Stakes } from '../../protocol/counting';
import { type Attempt, type DealtGame, type EndedAttempt, hasStarted, isSameDeal, wholeTime } from './attempt';
import { isAlreadyWon, streakOf, strictStreakOf, wasCounted, wasSolutionSeen } from './records/queries';
import type { Records } from './records/records';

/** What the count of a game depends on, besides the game. */
export interface Circumstances {
  readonly records: Records;
  readonly preferences: { readonly statistics: boolean };
}

export function countingOf(attempt: Attempt, circumstances: Circumstances): Counting {
  const { records } = circumstances;
  const { rules } = attempt.game;
  return {
    isStrict: isStrict(attempt),
    help: helpOf(attempt),
    assists: assistingCommands(attempt),
    win: stakesFor(attempt, true, circumstances),
    loss: stakesFor(attempt, false, circumstances),
    streak: streakOf(records, rules),
    strictStreak: isForStrictStreak(attempt) ? strictStreakOf(records, rules) : undefined,
  };
}

// What is allowed.

/** Strict play allows no undo and no help until the game has ended. */
export function isStrict({ strict, ending }: Attempt): boolean {
  return strict && !ending;
}

/** The unfinished strict game whose solution could be revealed by analysing `dealt`, if there is one. */
export function strictGameShownBy(dealt: DealtGame, underWay: readonly Attempt[]): Attempt | undefined {
  return underWay.find((attempt) => isStrict(attempt) && showsDealOf(dealt, attempt));
}

/** True if `dealt` has the same deal as the attempt, or starts from a board that was copied from it at any move. */
export function showsDealOf(dealt: DealtGame, attempt: DealtGame): boolean {
  const { rules, start } = attempt.game;
  if (isSameDeal(dealt, attempt)) return true;
  if (dealt.game.rules.building !== rules.building) return false;
  // No move lays a card on one that it does not fit, so every such pair on a copied board was there at the deal.
  const dealtPairs = misfitPairs(rules, start);
  const pairs = misfitPairs(rules, dealt.game.start);
  if (!pairs.every((pair) => dealtPairs.includes(pair))) return false;
  // A single pair could match by chance, so a board with fewer than two must be a position of the attempt itself.
  const code = encodePosition(dealt.game.start);
  return pairs.length >= 2 || attempt.game.turns.some(({ after }) => encodePosition(after) === code);
}

function misfitPairs(rules: Rules, { columns }: Position): string[] {
  return columns.flatMap((cards) =>
    cards.slice(1).flatMap((card, under) => (stacksOn(rules, card, cards[under]!) ? [] : `${card} on ${cards[under]}`)),
  );
}

// What is help.

export function startsAssisted(dealt: DealtGame, records: Records, now: number): boolean {
  return !isFreshDeal(dealt.game.rules, dealt.deal.start) || wasSolutionSeen(records, dealt, now);
}

/** True if pasting `dealt` would play on in this clean game with moves that the player did not make. */
export function isPasteHelp(attempt: Attempt, dealt: DealtGame): boolean {
  const isClean = hasStarted(attempt) && !attempt.assisted && !attempt.ending && !attempt.strict;
  const playsOn = isSameDeal(attempt, dealt) && !isWon(positionOf(dealt.game));
  return isClean && playsOn && graft(attempt.game, dealt.game).game !== attempt.game;
}

/** True if going to `game`'s cursor takes a move back after the solver has said that the game is lost. */
export function isStepHelp(attempt: Attempt, game: Game): boolean {
  return isUndoHelp(attempt) && !pathTo(game).includes(attempt.game.cursor);
}

function assistingCommands(attempt: Attempt): Command[] {
  if (attempt.assisted || attempt.ending) return [];
  const always = ['hint', 'toggleDemo', 'reviewGame', 'learnFromMistakes', 'backToWinnable'] as const;
  return isUndoHelp(attempt) ? [...always, 'undo', 'restartDeal'] : [...always];
}

/** An undo is no help if the player can see that no move is left, or if the deal could never be won. */
function isUndoHelp({ game, wasToldLost, isUnwinnable }: Attempt): boolean {
  return wasToldLost === true && !isUnwinnable && !outOfMoves(game.rules, positionOf(game));
}

export function helpOf({ assisted, hints, game, startedPartWay, earlierMilliseconds }: Attempt): Help | undefined {
  if (!assisted) return undefined;
  if (!isFreshDeal(game.rules, game.start)) return 'partWay';
  if (hints > 0) return 'hints';
  // Moves that were there at the start came from a pasted game, unless they were the player's own in an earlier try.
  const isFromEarlierTry = earlierMilliseconds !== undefined;
  return startedPartWay && !isFromEarlierTry ? 'givenMoves' : 'solver';
}

// What an end is worth.

/** What is stored of an end, so that every window that applies it counts it alike. */
export interface Terms {
  /** `helped` is an assisted win. */
  readonly outcome: 'lost' | 'helped' | 'won';
  /** False if statistics were off, or the deal cannot be won. */
  readonly inStatistics: boolean;
  /** The game counts for the strict streak. Unlike the function `isStrict`, this stays true after the game ends. */
  readonly isStrict: boolean;
}

export function termsOf(attempt: Attempt, won: boolean, statistics: boolean): Terms & { readonly mayScore: boolean } {
  // To give up a deal that cannot be won is no loss.
  const isFair = won || !attempt.isUnwinnable;
  return {
    outcome: !won ? 'lost' : attempt.assisted ? 'helped' : 'won',
    inStatistics: statistics && isFair,
    isStrict: isForStrictStreak(attempt),
    mayScore: isFair && !attempt.assisted,
  };
}

/** What an end does to the win rate and the streaks. A deal counts only until it is first won. */
export function tally(
  { outcome, inStatistics, isStrict }: Terms,
  isDealWon: boolean,
): Pick<Stakes, 'streak' | 'strictStreak'> & { readonly isCounted: boolean } {
  const isCounted = inStatistics && !isDealWon;
  const streak = isCounted ? ({ won: 'extends', helped: 'keeps', lost: 'ends' } as const)[outcome] : 'keeps';
  // A strict loss always ends its streak, or turning the statistics off for a moment would be a way out.
  const strictStreak = !isStrict ? 'keeps' : outcome === 'lost' ? 'ends' : streak;
  return { isCounted, streak, strictStreak };
}

function stakesFor(attempt: Attempt, won: boolean, { records, preferences: { statistics } }: Circumstances): Stakes {
  if (!won && !hasStarted(attempt))
    return { excuse: 'notStarted', streak: 'keeps', strictStreak: 'keeps', mayScore: false };
  const { game, deal, daily, ending } = attempt;
  // Once this win is recorded the deal is won, but it was not won before.
  const isDealWon = isAlreadyWon(records, game.rules, deal.id, daily) && !(ending && wasCounted(records, attempt));
  const terms = termsOf(attempt, won, statistics);
  const { isCounted, streak, strictStreak } = tally(terms, isDealWon);
  const excuse = !statistics ? 'statisticsOff' : terms.inStatistics ? 'alreadyWon' : 'unwinnable';
  return { excuse: isCounted ? undefined : excuse, streak, strictStreak, mayScore: terms.mayScore };
}

/** A friend's strict game is played under its rules, but the player did not stake their own streak on that deal. */
export function isForStrictStreak({ strict, challenge }: Attempt): boolean {
  return strict && !challenge;
}

export function endingOf({ game, ending }: EndedAttempt): 'won' | 'outOfMoves' | 'givenUp' {
  if (ending.won) return 'won';
  return outOfMoves(game.rules, positionOf(game, ending.node)) ? 'outOfMoves' : 'givenUp';
}

/**
 * A win without help beats one with help. A friend's strict win can only be beaten by a strict one, which is how such a
 * challenge is dealt. Under equal conditions fewer moves win, and then less time.
 */
export function judgeChallenge(attempt: Attempt, friend: Target): ChallengeVerdict {
  if (attempt.assisted !== (friend.assisted === true))
    return { winner: attempt.assisted ? 'friend' : 'player', by: 'help' };
  if (friend.strict && !attempt.strict) return { winner: 'friend', by: 'undo' };
  // A result line gives its time in whole seconds.
  const seconds = (milliseconds: number): number => Math.round(milliseconds / 1000);
  const contests = [
    { by: 'moves', yours: moveCount(attempt.game), theirs: friend.moves },
    { by: 'time', yours: seconds(wholeTime(attempt)), theirs: seconds(friend.milliseconds) },
  ] as const;
  const decisive = contests.find(({ yours, theirs }) => yours !== theirs);
  return decisive ? { winner: decisive.yours < decisive.theirs ? 'player' : 'friend', ...decisive } : { winner: 'tie' };
}
