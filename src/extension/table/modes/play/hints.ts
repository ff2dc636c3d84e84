// Hints in three steps: the aim, the move, then the move played.
import { positionOf } from '../../../../engine/game';
import { isWon } from '../../../../engine/position';
import { t } from '../../../../words/t';
import { advise } from '../../../analysis/advice';
import { type Context, type Step, andThen, say } from '../mode';
import { advanceAttempt, isProvedLost } from './attempts';
import { playAction } from './moves';
import { type Play, withCoaching } from './state';

/** Answers the presses that wait, as far as the book allows, so that three quick ones are three steps of one hint. */
export function giveHints(play: Play, context: Context): Step<Play> {
  const step = play.coaching.hintsAsked > 0 ? nextStep(play, context) : undefined;
  return step ? andThen(step, (next) => giveHints(next, context)) : { state: play };
}

export function noHint(play: Play, text: string): Step<Play> {
  return say(withCoaching(play, { hintsAsked: 0 }), text);
}

/** Nothing while the solver has yet to answer. Par comes first, so that hints from the deal win in par moves. */
function nextStep(play: Play, context: Context): Step<Play> | undefined {
  const { attempt, analysis, coaching } = play;
  const { hint } = coaching;
  const position = positionOf(attempt.game);
  const hintsAsked = coaching.hintsAsked - 1;
  if (hint?.isRevealed)
    return andThen(playAction(play, hint.action, hint.followUp, context), (moved) => ({
      state: withCoaching(moved, { hintsAsked }),
    }));
  if (hint)
    return say(withCoaching(play, { hint: { ...hint, isRevealed: true }, hintsAsked }), t('Ask again to play it'));
  if (isWon(position)) return noHint(play, t('The game is won'));
  if (isProvedLost(play))
    return noHint(advanceAttempt(play, { type: 'toldLost' }, context), t('No hint: this position cannot be won.'));
  if (analysis.parSearch === 'due') return undefined;
  const advice = advise(analysis.book, position, context.preferences.autoplay);
  if (!advice) return undefined;
  const hinted = advanceAttempt(play, { type: 'hinted' }, context);
  const given = withCoaching(hinted, { hint: { ...advice, isRevealed: false }, hintsAsked, fatal: undefined });
  return { ...say(given, t('Find the move, or ask again to see it')), effects: [{ kind: 'helped', dealt: attempt }] };
}
