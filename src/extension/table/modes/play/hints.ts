// Hints in three steps: the plan, the move, then the move played.
import { leadCard } from '../../../../engine/action';
import { positionOf } from '../../../../engine/game';
import { type Position, isWon } from '../../../../engine/position';
import { aimMarks } from '../../../../engine/reasons/aim';
import type { Answer } from '../../../../engine/solver/answer';
import { describeAim, describeAimedMove } from '../../../../words/reasons';
import { t } from '../../../../words/t';
import { hintIn } from '../../../analysis/advice';
import { hintLineIn, verdictIn, withHintLine } from '../../../analysis/book';
import { type Board, type Context, type Step, andThen, say } from '../mode';
import { advanceAttempt, isProvedLost } from './attempts';
import { guideBoard, isGuiding, showsMoves } from './guide';
import { playAction } from './moves';
import { type Play, withAnalysis, withCoaching } from './state';

/** Answers the presses that wait, as far as the book allows, so that three quick ones are three steps of one hint. */
export function giveHints(before: Play, context: Context): Step<Play> {
  const play = withGuidance(before, context);
  const step = play.coaching.hintsAsked > 0 ? nextStep(play, context) : undefined;
  return step ? andThen(step, (next) => giveHints(next, context)) : { state: play };
}

/** Whether the solver has to find a line for the position on the table. */
export function needsHintLine(play: Play): boolean {
  const { hint, hintsAsked, hasSolverFailed } = play.coaching;
  return hintsAsked > 0 || (isGuiding(play) && !hint && !hasSolverFailed && !isProvedLost(play));
}

export function learnHintLine(before: Play, position: Position, answer: Answer): Step<Play> {
  const book = withHintLine(before.analysis.book, position, answer);
  const play = withAnalysis(before, { book });
  const isAnswered = hintLineIn(book, position) !== undefined || verdictIn(book, position) === 'unwinnable';
  return isAnswered ? { state: play } : noHint(play, t('No hint: the solver found no win from here.'));
}

/** What the board shows of a hint, or of the guide. Nothing if neither has anything to say. */
export function hintBoard(play: Play, { preferences }: Context): Partial<Board> | undefined {
  if (isGuiding(play)) return guideBoard(play, shownHint(play), preferences.autoplay);
  return preferences.hints ? shownHint(play) : undefined;
}

function shownHint({ attempt, coaching: { hint } }: Play): Partial<Board> | undefined {
  if (!hint) return undefined;
  const { aim, action, isRevealed } = hint;
  const position = positionOf(attempt.game);
  const marks = { tone: 'aim', ...aimMarks(position, aim, isRevealed) } as const;
  if (!isRevealed) return { reason: describeAim(position, aim), marks };
  const pointer = { kind: 'advised', card: leadCard(position, action), from: action.from, to: action.to } as const;
  return { reason: describeAimedMove(position, aim), marks, pointers: [pointer], plan: aim.plan };
}

function withGuidance(play: Play, { preferences }: Context): Play {
  if (!isGuiding(play) || play.coaching.hint) return play;
  const { game } = play.attempt;
  const advice = hintIn(play.analysis.book, positionOf(game), preferences.autoplay);
  return advice
    ? withCoaching(play, { hint: { ...advice, isRevealed: showsMoves(game) || !preferences.hints } })
    : play;
}

/** Nothing while the solver has yet to answer. */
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
    return say(withCoaching(play, { hint: { ...hint, isRevealed: true }, hintsAsked }), t('Ask again to play it.'));
  if (isWon(position)) return noHint(play, t('The game is won.'));
  if (isProvedLost(play))
    return noHint(advanceAttempt(play, { type: 'toldLost' }, context), t('No hint: this position cannot be won.'));
  const advice = hintIn(analysis.book, position, context.preferences.autoplay);
  if (!advice) return undefined;
  const hinted = advanceAttempt(play, { type: 'hinted' }, context);
  const given = withCoaching(hinted, { hint: { ...advice, isRevealed: false }, hintsAsked, fatal: undefined });
  return { ...say(given, t('Find the move, or ask again to see it.')), effects: [{ kind: 'helped', dealt: attempt }] };
}

function noHint(play: Play, text: string): Step<Play> {
  return say(withCoaching(play, { hintsAsked: 0 }), text);
}
