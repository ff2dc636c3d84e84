// How the player's attempt changes, and when a new one takes its place.
import { type Game, lineToCursor, newGame, positionOf } from '../../../../engine/game';
import { outOfMoves } from '../../../../engine/outOfMoves';
import { describeHelp } from '../../../../words/counting';
import { verdictIn } from '../../../analysis/book';
import {
  type Attempt,
  type AttemptEvent,
  type DealtGame,
  newAttempt,
  reduceAttempt,
  wholeTime,
} from '../../../model/attempt';
import { isStepHelp, isStrict, startsAssisted } from '../../../model/counting';
import { narrateArrival, narrateStep } from '../../../model/narration';
import { dailyDateOf, isRecorded, triesAt, wasSolutionSeen } from '../../../model/records';
import { rulesInSettings } from '../../../model/settings';
import type { Context, Step } from '../mode';
import { NO_COACHING, type Play } from './state';

export function startAttempt(dealt: DealtGame, { seed, moment, records, preferences }: Context): Attempt {
  const { deal, game } = dealt;
  const daily = dealt.daily ?? dailyDateOf(records, game.rules, deal.id, moment.date);
  const gameSetting = rulesInSettings(preferences).name;
  return {
    ...newAttempt({ deal, game, daily }, { id: seed, playedAt: moment.at, gameSetting }),
    assisted: startsAssisted(dealt, records, moment.at),
    tryNumber: triesAt(records, dealt) + 1,
  };
}

export function advanceAttempt(play: Play, event: AttemptEvent, { moment }: Context): Play {
  const { difficulty } = play.analysis;
  const attempt = reduceAttempt(play.attempt, event, { ...moment, difficulty: difficulty?.band });
  return attempt === play.attempt ? play : { ...play, attempt };
}

/** `game` has the new turn at its cursor. */
export function playTurn(before: Play, game: Game, context: Context): Step<Play> {
  const { preferences, records, moment } = context;
  let play = before.attempt.ending ? tryAgainFrom(before, before.attempt.game, context) : renameIfOver(before, context);
  if (preferences.outlook && !isStrict(play.attempt)) play = advanceAttempt(play, { type: 'sawOutlook' }, context);
  // Another window may have shown the solver's moves since the deal.
  if (wasSolutionSeen(records, play.attempt, moment.at)) play = advanceAttempt(play, { type: 'helped' }, context);
  // A new attempt keeps none of the old one's later turns, or Redo would win it.
  const played = advanceAttempt(
    play,
    { type: 'played', game: before.attempt.ending ? lineToCursor(game) : game },
    context,
  );
  return {
    state: { ...played, coaching: NO_COACHING },
    narration: narrateStep({ ...before.attempt, game }, before.attempt.game.cursor),
    notice: noticeOfHelp(before, played),
  };
}

/** `game` is the attempt's own, with its cursor moved. */
export function stepTo(before: Play, game: Game, context: Context): Step<Play> {
  const current = renameIfOver(before, context);
  const isHelp = isStepHelp(current.attempt, game);
  const helped = isHelp ? advanceAttempt(current, { type: 'helped' }, context) : current;
  const play = advanceAttempt(helped, { type: 'stepped', game }, context);
  return {
    state: { ...play, coaching: NO_COACHING },
    narration: narrateStep(play.attempt, before.attempt.game.cursor),
    notice: noticeOfHelp(before, play),
  };
}

function noticeOfHelp(before: Play, after: Play): Step<Play>['notice'] {
  const isNewlyAssisted = after.attempt.assisted && !before.attempt.assisted;
  return isNewlyAssisted ? { text: describeHelp('solver'), tone: 'plain' } : undefined;
}

export function tryAgain(before: Play, context: Context): Step<Play> {
  const { rules, start } = before.attempt.game;
  const play = tryAgainFrom(before, newGame(rules, start), context);
  return { state: play, narration: narrateArrival(play.attempt) };
}

function tryAgainFrom(play: Play, game: Game, context: Context): Play {
  const { deal, daily, shuffled, challenge, waiting, gameSetting, ...old } = play.attempt;
  const fresh = startAttempt({ deal, game, daily }, context);
  // The moves that it keeps come with the time and the help that they took, and an undo led back to them.
  const inherited = {
    assisted: fresh.assisted || old.assisted || old.wasHelpedSince === true,
    wasToldLost: old.wasToldLost,
    earlierMilliseconds: wholeTime(play.attempt),
    undos: old.undos + 1,
    hints: old.hints,
    sawOutlook: old.sawOutlook,
  };
  const attempt = {
    ...fresh,
    // From the deal, a friend's strict game is tried again on the same terms.
    ...(game.cursor === 0 ? { strict: challenge?.strict === true } : inherited),
    isUnwinnable: old.isUnwinnable,
    shuffled,
    challenge,
    waiting,
    gameSetting,
    tryNumber: Math.max(fresh.tryNumber, old.tryNumber + 1),
  };
  return { attempt, analysis: { ...play.analysis, beatenPar: undefined }, coaching: NO_COACHING, proof: play.proof };
}

/** Another window has ended its copy of this attempt. An id has one result, so this copy goes on under a new one. */
function renameIfOver(play: Play, { records, seed }: Context): Play {
  const { attempt } = play;
  if (attempt.ending || !isRecorded(records, attempt.id)) return play;
  return { ...play, attempt: { ...attempt, id: seed, strict: false, tryNumber: attempt.tryNumber + 1 } };
}

/** Whatever follows a lost position is lost, so that needs no search. */
export function isProvedLost({ attempt, analysis: { book } }: Play): boolean {
  const { game } = attempt;
  if (attempt.wasToldLost || attempt.isUnwinnable || outOfMoves(game.rules, positionOf(game))) return true;
  const nodes = [game.cursor, game.turns[game.cursor - 1]?.parent ?? 0];
  return nodes.some((node) => verdictIn(book, positionOf(game, node)) === 'unwinnable');
}
