// When the player learns that the game is lost, and what they are told.
import { positionOf } from '../../../../engine/game';
import { outOfMoves } from '../../../../engine/outOfMoves';
import { isWon } from '../../../../engine/position';
import type { LossView } from '../../../../protocol/play';
import { summarizeLoss } from '../../../../words/reasons';
import { t } from '../../../../words/t';
import { verdictIn, withVerdict } from '../../../analysis/book';
import { isStrict } from '../../../model/counting';
import { type Context, type Step, say } from '../mode';
import { advanceAttempt, isProvedLost } from './attempts';
import { type Play, withAnalysis, withCoaching } from './state';

/** By itself the board speaks only when the moves have run out. Otherwise the player has asked, or has the outlook on. */
export function isLossOnShow({ attempt }: Play): boolean {
  const { game } = attempt;
  return attempt.wasToldLost === true || outOfMoves(game.rules, positionOf(game)) !== undefined;
}

export function lossView(play: Play): LossView | undefined {
  if (!isLossOnShow(play)) return undefined;
  const { game, isUnwinnable } = play.attempt;
  const { loss } = play.coaching;
  const position = positionOf(game);
  return {
    kind: isUnwinnable ? 'deal' : (outOfMoves(game.rules, position) ?? 'solver'),
    reason: loss && summarizeLoss(loss),
    canRetry: game.cursor !== 0 && !isUnwinnable,
  };
}

/** Keeps what is proved lost: the deal in the attempt, where it outlasts a reload, and the position in the book. */
export function noteLoss(before: Play, context: Context): Play {
  const { game } = before.attempt;
  const { book } = before.analysis;
  const isDealLost = verdictIn(book, game.start) === 'unwinnable';
  const play = isDealLost ? advanceAttempt(before, { type: 'provedUnwinnable' }, context) : before;
  if (!isProvedLost(play)) return play;
  const position = positionOf(game);
  const filed = withAnalysis(play, { book: withVerdict(book, position, { verdict: 'unwinnable' }) });
  const isOutlookOn = context.preferences.outlook && !isStrict(play.attempt);
  return isOutlookOn ? advanceAttempt(filed, { type: 'toldLost' }, context) : filed;
}

/** Answers "Can I still win?" once the book can. `isFinal` is true when the solver has had its full budget. */
export function answerOutlook(play: Play, isFinal: boolean, context: Context): Step<Play> {
  if (!play.coaching.isOutlookAsked) return { state: play };
  const position = positionOf(play.attempt.game);
  const answered = withCoaching(play, { isOutlookAsked: false });
  const informed = advanceAttempt(answered, { type: 'sawOutlook' }, context);
  if (isWon(position)) return say(answered, t('The game is won.'));
  if (isProvedLost(play)) return { state: advanceAttempt(informed, { type: 'toldLost' }, context), notice: null };
  if (verdictIn(play.analysis.book, position) === 'winnable')
    return say(informed, t('Yes, this game can still be won.'));
  return isFinal ? say(answered, t('The solver could not tell whether this game can be won.')) : { state: play };
}
