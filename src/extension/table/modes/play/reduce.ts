import { goTo, turnAt } from '../../../../engine/game';
import { notInStrictPlay } from '../../../../words/counting';
import { solverFailed } from '../../../../words/solver';
import { t } from '../../../../words/t';
import { withVerdict } from '../../../analysis/book';
import { isStrict } from '../../../model/counting';
import { type CardEvent, type Context, type Step, andThen, refuse, say } from '../mode';
import { advanceAttempt, stepTo } from './attempts';
import { giveHints, learnHintLine } from './hints';
import { answerOutlook, noteLoss } from './loss';
import { makeMove, redoMove, restart, sendAllHome, undoMove } from './moves';
import { endParSearch, learnFromWin, withProof } from './par';
import { type Play, type PlayEvent, withAnalysis, withCoaching, withoutQuestions } from './state';

const NOT_IN_STRICT_PLAY: readonly string[] = ['undo', 'redo', 'restart', 'hint', 'canIWin', 'backToWinnable'];

export function reducePlay(play: Play, event: PlayEvent | CardEvent, context: Context): Step<Play> {
  if (isStrict(play.attempt) && NOT_IN_STRICT_PLAY.includes(event.type)) return refuse(play, notInStrictPlay());
  const hinted = andThen(apply(play, event, context), (next) => giveHints(next, context));
  const step = andThen(hinted, (next) => answerOutlook(next, event.type === 'verdictFound', context));
  return { ...step, state: learnFromWin(noteLoss(step.state, context)) };
}

function apply(play: Play, event: PlayEvent | CardEvent, context: Context): Step<Play> {
  const { book } = play.analysis;
  switch (event.type) {
    case 'move':
      return makeMove(play, event.intent, context);
    case 'sendAllHome':
      return sendAllHome(play, context);
    case 'undo':
      return undoMove(play, context);
    case 'redo':
      return redoMove(play, context);
    case 'restart':
      return restart(play, context);
    case 'escape':
      return { state: withoutQuestions(play) };
    case 'canIWin':
      return { state: withCoaching(play, { isOutlookAsked: true }) };
    case 'hint':
      return { state: withCoaching(play, { hintsAsked: play.coaching.hintsAsked + 1 }) };
    case 'backToWinnable':
      return { state: withCoaching(play, { isBackAsked: true }) };
    case 'fatalMoveFound':
      return goBackBefore(withCoaching(play, { isBackAsked: false }), event.fatal, context);
    case 'parEstimated':
      return { state: withAnalysis(play, { parEstimate: event.moves }) };
    case 'parFound':
      return { state: endParSearch(play, event.found) };
    case 'proof':
      return { state: withProof(play, event) };
    case 'graded':
      return { state: withAnalysis(play, { difficulty: event.difficulty }) };
    case 'outlookFound':
    case 'verdictFound':
      return { state: withAnalysis(play, { book: withVerdict(book, event.position, event.answer) }) };
    case 'hintLineFound':
      return learnHintLine(play, event.position, event.answer);
    case 'lossExplained':
      return { state: withCoaching(play, { loss: event.loss }) };
    case 'solverFailed':
      return say(withCoaching(withoutQuestions(play), { hasSolverFailed: true }), solverFailed());
  }
}

function goBackBefore(
  play: Play,
  fatal: Extract<PlayEvent, { type: 'fatalMoveFound' }>['fatal'],
  context: Context,
): Step<Play> {
  if (fatal === 'winnable') return say(play, t('This position can still be won.'));
  if (fatal === 'unknown') return say(play, t('The solver could not tell where the game was lost.'));
  if (fatal === 'lostFromStart' || !fatal) return say(play, t('This deal cannot be won from its first move.'));
  const { game } = play.attempt;
  const helped = advanceAttempt(play, { type: 'helped' }, context);
  return andThen(stepTo(helped, goTo(game, turnAt(game, fatal.node)!.parent), context), (back) =>
    say(withCoaching(back, { fatal }), t('You can still win from here: try another move.')),
  );
}
