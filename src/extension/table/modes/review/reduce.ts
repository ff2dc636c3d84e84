import type { ReviewIntent } from '../../../../protocol/review';
import { t } from '../../../../words/t';
import { NO_STORY, bestLine, mergeFindings } from '../../../analysis/review';
import { type Narration, narrateArrival, narrateStep } from '../../../model/narration';
import type { Par } from '../../../model/par';
import { type CardEvent, type Context, type Effect, type Step, andThen, leave, refuse } from '../mode';
import { editNote, showSolverLine, tryMove, trySendingHome } from './branches';
import { showMainMoment, showMove, showPosition, takeStep } from './navigate';
import { followText } from './open';
import { type Review, type ReviewEvent, appraisalOf, gameOf, lostOnTheWayTo } from './state';

/** Applies the event, and then shows whatever was waiting for the solver's answer. */
export function reduceReview(before: Review, event: ReviewEvent | CardEvent, context: Context): Step<Review> {
  const step = andThen(apply(before, event, context), showAwaited);
  const review = step.state.findings === before.findings ? step.state : { ...step.state, par: bestPar(step.state) };
  return {
    state: review,
    notice: step.notice,
    narration: narrationOf(before, review),
    effects: [...(step.effects ?? []), ...effectsOf(before, review)],
  };
}

function apply(review: Review, event: ReviewEvent | CardEvent, context: Context): Step<Review> {
  switch (event.type) {
    case 'escape':
      return leave(review);
    case 'move':
      return tryMove(review, event.intent, context.preferences.autoplay);
    case 'sendAllHome':
      return trySendingHome(review);
    case 'undo':
      return { state: takeStep(review, 'previous') };
    case 'redo':
      return { state: takeStep(review, 'next') };
    case 'restart':
      return { state: takeStep(review, 'first') };
    case 'backToWinnable': {
      const fatal = lostOnTheWayTo(review, gameOf(review).cursor);
      if (!fatal) return refuse(review, t('No move so far is known to have lost the game.'));
      return { state: showMove(review, fatal) };
    }
    case 'hint':
      return obey(review, { type: 'review', act: 'solverLine' });
    case 'review':
      return { notice: null, ...obey(review, event) };
    case 'text':
      return { state: followText(review, event.dealt, event.node, context) };
    case 'textFault':
      return { state: { ...review, fileFault: event.fault } };
    case 'textRenamed':
      return { state: { ...review, file: review.file && { ...review.file, uri: event.uri, name: event.name } } };
    case 'told':
      return { state: { ...review, story: event.story, isStoryComplete: event.isComplete } };
    case 'assessed':
      return { state: { ...review, assessments: new Map(review.assessments).set(event.node, event.assessment) } };
    case 'lossExplained':
      return { state: { ...review, losses: new Map(review.losses).set(event.node, event.loss) } };
    case 'costsFound':
      return {
        state: { ...review, findings: mergeFindings(review.findings, event.findings), costProgress: event.progress },
      };
    case 'examined':
      return { state: { ...review, findings: mergeFindings(review.findings, event.findings) } };
    case 'solverFailed':
      return {
        state: { ...review, halt: 'failed', awaits: review.awaits === 'mainMoment' ? review.awaits : undefined },
      };
    default:
      return { state: review };
  }
}

function obey(review: Review, intent: ReviewIntent): Step<Review> {
  switch (intent.act) {
    case 'analyse':
      return { state: { ...review, halt: undefined } };
    case 'stay':
      return { state: { ...review, awaits: undefined } };
    case 'switchMeasure':
      return { state: { ...review, measure: review.measure === 'par' ? 'chances' : 'par', awaits: undefined } };
    case 'solverLine':
      if (review.halt === 'wouldAssist') return refuse(review, t('Start the analysis first.'));
      return showSolverLine({ ...review, halt: undefined });
    case 'note':
      return editNote(review, intent.node, intent.text);
    case 'showMove':
      return { state: showMove(review, intent.node) };
    case 'goTo':
      return { state: showPosition(review, intent.node) };
    default:
      return { state: takeStep(review, intent.act) };
  }
}

function showAwaited(review: Review): Step<Review> {
  if (review.awaits === 'solverLine') return showSolverLine(review);
  return { state: review.awaits === 'mainMoment' ? showMainMoment(review) : review };
}

/** Once the costs are known, the best win from the deal may be shorter than the par that they began with. */
function bestPar(review: Review): Par | undefined {
  const { par, costProgress } = review;
  if (costProgress !== undefined) return par;
  const appraisal = appraisalOf(review);
  const isBetter = appraisal.worths[0]!.best < (par?.line.length ?? Infinity);
  return isBetter ? { line: bestLine(appraisal, 0)!, lowerBound: par?.lowerBound ?? 0 } : par;
}

function narrationOf(before: Review, review: Review): Narration | undefined {
  const { dealt } = review.document;
  const from = gameOf(before).cursor;
  if (review.file?.fingerprint !== before.file?.fingerprint) return { ...narrateArrival(dealt), kind: 'jump' };
  return dealt.game.cursor === from ? undefined : narrateStep(dealt, from);
}

function effectsOf(before: Review, review: Review): Effect[] {
  const { dealt } = review.document;
  const effects: Effect[] = [];
  if (hasHelped(review) && !hasHelped(before)) effects.push({ kind: 'helped', dealt });
  if (review.par && review.par !== before.par) effects.push({ kind: 'par', dealt, par: review.par });
  return effects;
}

/** Anything that the solver says of a game is help, its chances too. */
function hasHelped({ story, assessments, costProgress, document, opened }: Review): boolean {
  return (
    story !== NO_STORY || assessments.size > 0 || costProgress !== 0 || document.solverNodes !== opened.solverNodes
  );
}
