import type { ReviewIntent } from '../../../../protocol/review';
import { t } from '../../../../words/t';
import { bestLine, mergeFindings } from '../../../analysis/review';
import { type Narration, narrateArrival, narrateStep } from '../../../model/narration';
import type { Par } from '../../../model/par';
import { type CardEvent, type Context, type Effect, type Step, andThen, leave, refuse } from '../mode';
import { showSolverLine, tryMove, trySendingHome, writeNote } from './branches';
import type { ReviewEvent } from './events';
import { fatalMoveBefore, goAlong, goToWorst, showMove, takeStep } from './navigate';
import { followText } from './open';
import { type Review, appraisalOf, betterOnShow } from './state';

/** After the event comes whatever was waiting for the solver. The narration and the effects follow from the change. */
export function reduceReview(before: Review, event: ReviewEvent | CardEvent, context: Context): Step<Review> {
  const step = andThen(apply(before, event, context), showAwaited);
  const hasShownSolver = step.state.hasShownSolver || isSolverOnShow(step.state);
  const review = { ...step.state, hasShownSolver, par: bestPar(step.state) };
  return {
    state: review,
    notice: step.notice,
    narration: narrationOf(before, review),
    effects: [...(step.effects ?? []), ...effectsOf(before, review)],
  };
}

function apply(review: Review, event: ReviewEvent | CardEvent, { preferences }: Context): Step<Review> {
  switch (event.type) {
    case 'escape':
      return leave(review);
    case 'move':
      return tryMove(review, event.intent, preferences.autoplay);
    case 'sendAllHome':
      return trySendingHome(review);
    case 'undo':
      return { state: takeStep(review, 'previous') };
    case 'redo':
      return { state: takeStep(review, 'next') };
    case 'restart':
      return { state: takeStep(review, 'first') };
    case 'backToWinnable': {
      const fatal = fatalMoveBefore(review);
      return fatal
        ? { state: showMove(review, fatal) }
        : refuse(review, t('No move so far is known to have lost the game'));
    }
    case 'hint':
      return obey(review, { type: 'review', act: 'solverLine' });
    case 'review':
      return { notice: null, ...obey(review, event) };
    case 'text':
      return { state: followText(review, event.dealt, event.node) };
    case 'textFault':
      return { state: { ...review, fileFault: event.fault } };
    case 'reviewed': {
      const progress = event.progress === undefined ? undefined : Math.max(event.progress, review.progress ?? 0);
      return { state: { ...review, findings: mergeFindings(review.findings, event.findings), progress } };
    }
    case 'examined':
      return { state: { ...review, findings: mergeFindings(review.findings, event.findings) } };
    case 'lossExplained':
      return { state: { ...review, losses: new Map(review.losses).set(event.node, event.loss) } };
    case 'fatalExplained':
      return { state: { ...review, fatals: new Map(review.fatals).set(event.node, event.fatal) } };
    case 'solverFailed':
      return {
        state: { ...review, hasFailed: true, awaits: review.awaits === 'worstMove' ? review.awaits : undefined },
      };
  }
}

function obey(review: Review, intent: ReviewIntent): Step<Review> {
  switch (intent.act) {
    case 'askAgain':
      return { state: { ...review, hasFailed: false } };
    case 'solverLine':
      return showSolverLine({ ...review, hasFailed: false });
    case 'note':
      return writeNote(review, intent.node, intent.text);
    case 'showMove':
      return { state: showMove(review, intent.node) };
    case 'goTo':
      return { state: goAlong(review, intent.node) };
    default:
      return { state: takeStep(review, intent.act) };
  }
}

function showAwaited(review: Review): Step<Review> {
  if (review.awaits === 'solverLine') return showSolverLine(review);
  return { state: review.awaits === 'worstMove' ? goToWorst(review) : review };
}

/** A stored review can hold the solver's line from an earlier day, all of which the list shows. */
function isSolverOnShow(review: Review): boolean {
  return review.solverNodes.length > 0 || betterOnShow(review) !== undefined;
}

/** Once the review is complete, its best win from the deal may better the par that it began with. */
function bestPar(review: Review): Par | undefined {
  const { par, progress } = review;
  const appraisal = appraisalOf(review);
  const isBetter = progress === undefined && appraisal.worths[0]!.best < (par?.line.length ?? Infinity);
  return isBetter ? { line: bestLine(appraisal, 0)!, lowerBound: par?.lowerBound ?? 0 } : par;
}

function narrationOf(before: Review, review: Review): Narration | undefined {
  const from = before.dealt.game.cursor;
  if (review.file?.fingerprint !== before.file?.fingerprint) return { ...narrateArrival(review.dealt), kind: 'jump' };
  return review.dealt.game.cursor === from ? undefined : narrateStep(review.dealt, from);
}

function effectsOf(before: Review, review: Review): Effect[] {
  const { dealt } = review;
  const effects: Effect[] = [];
  if (review.hasShownSolver && !before.hasShownSolver) effects.push({ kind: 'helped', dealt });
  if (review.par && review.par !== before.par) effects.push({ kind: 'par', dealt, par: review.par });
  return effects;
}
