// The player's moves on their own game.
import { type Action, isSameAction } from '../../../../engine/action';
import { type Autoplay, automaticMoves } from '../../../../engine/autoplay';
import { type FollowUp, goTo, play as playOn, positionOf, redo, undo } from '../../../../engine/game';
import { intendedAction } from '../../../../protocol/intendedAction';
import type { MoveIntent } from '../../../../protocol/moves';
import { explain } from '../../../../words/refusals';
import { t } from '../../../../words/t';
import { isStrict } from '../../../model/counting';
import { type Context, type Step, refuse, say } from '../mode';
import { playTurn, stepTo, tryAgain } from './attempts';
import { warnOf } from './guide';
import type { Play } from './state';

export function makeMove(play: Play, intent: MoveIntent, context: Context): Step<Play> {
  const { game } = play.attempt;
  const action = intendedAction({ rules: game.rules, position: positionOf(game) }, intent, isStrict(play.attempt));
  if (!action.ok) {
    const { error } = action;
    return refuse(play, error.code === 'no-guess' ? t('In strict play, say where the card goes.') : explain(error));
  }
  const { hint } = play.coaching;
  // A hinted move that the player makes by hand is followed up as the hint would be.
  const followUp = hint && isSameAction(hint.action, action.value) ? hint.followUp : autoplayIn(play, context);
  return warnOf(play, action.value) ?? playAction(play, action.value, followUp, context);
}

export function sendAllHome(play: Play, context: Context): Step<Play> {
  const { game } = play.attempt;
  const [first, ...rest] = automaticMoves(game.rules, positionOf(game), 'all');
  return first ? playAction(play, { ...first, count: 1 }, rest, context) : refuse(play, t('No card can go home.'));
}

export function playAction(play: Play, action: Action, followUp: FollowUp, context: Context): Step<Play> {
  const played = playOn(play.attempt.game, action, followUp);
  return played.ok ? playTurn(play, played.value, context) : refuse(play, explain(played.error));
}

export function undoMove(play: Play, context: Context): Step<Play> {
  const { game } = play.attempt;
  return game.cursor === 0 ? say(play, t('Nothing to undo.')) : stepTo(play, undo(game), context);
}

export function redoMove(play: Play, context: Context): Step<Play> {
  const { game } = play.attempt;
  return game.cursor === game.tip ? say(play, t('Nothing to redo.')) : stepTo(play, redo(game), context);
}

export function restart(play: Play, context: Context): Step<Play> {
  const { game, ending } = play.attempt;
  if (ending) return tryAgain(play, context);
  return game.cursor === 0 ? say(play, t('This is the start of the deal.')) : stepTo(play, goTo(game, 0), context);
}

/** Sending every card home can lose a game, which strict play could not take back. */
function autoplayIn(play: Play, { preferences: { autoplay } }: Context): Autoplay {
  return isStrict(play.attempt) && autoplay === 'all' ? 'safe' : autoplay;
}
