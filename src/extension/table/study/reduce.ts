import type { StudyIntent } from '../../../protocol/study';
import { t } from '../../../words/t';
import { bestLine, mergeFindings } from '../../analysis/review';
import { type Narration, narrateArrival, narrateStep } from '../../model/narration';
import type { Par } from '../../model/par';
import { type CardEvent, type Context, type Effect, type Step, andThen, leave, refuse } from '../common/mode';
import { showSolverLine, tryMove, trySendingHome, writeNote } from './branches';
import type { StudyEvent } from './events';
import { fatalMoveBefore, goAlong, goToWorst, showMove, takeStep } from './navigate';
import { followText } from './open';
import { type Study, appraisalOf, betterOnShow } from './state';

/** After the event comes whatever was waiting for the solver. The narration and the effects follow from the change. */
export function reduceStudy(before: Study, event: StudyEvent | CardEvent, context: Context): Step<Study> {
  const step = andThen(apply(before, event, context), showAwaited);
  const hasShownSolver = step.state.hasShownSolver || isSolverOnShow(step.state);
  const study = { ...step.state, hasShownSolver, par: bestPar(step.state) };
  return {
    state: study,
    notice: step.notice,
    narration: narrationOf(before, study),
    effects: [...(step.effects ?? []), ...effectsOf(before, study)],
  };
}

function apply(study: Study, event: StudyEvent | CardEvent, { preferences }: Context): Step<Study> {
  switch (event.type) {
    case 'escape':
      return leave(study);
    case 'move':
      return tryMove(study, event.intent, preferences.autoplay);
    case 'sendAllHome':
      return trySendingHome(study);
    case 'undo':
      return { state: takeStep(study, 'previous') };
    case 'redo':
      return { state: takeStep(study, 'next') };
    case 'restart':
      return { state: takeStep(study, 'first') };
    case 'backToWinnable': {
      const fatal = fatalMoveBefore(study);
      return fatal
        ? { state: showMove(study, fatal) }
        : refuse(study, t('No move so far is known to have lost the game'));
    }
    case 'hint':
      return obey(study, { type: 'study', act: 'solverLine' });
    case 'study':
      return { notice: null, ...obey(study, event) };
    case 'text':
      return { state: followText(study, event.dealt, event.node) };
    case 'textFault':
      return { state: { ...study, fileFault: event.fault } };
    case 'reviewed': {
      const progress = event.progress === undefined ? undefined : Math.max(event.progress, study.progress ?? 0);
      return { state: { ...study, findings: mergeFindings(study.findings, event.findings), progress } };
    }
    case 'examined':
      return { state: { ...study, findings: mergeFindings(study.findings, event.findings) } };
    case 'lossExplained':
      return { state: { ...study, losses: new Map(study.losses).set(event.node, event.loss) } };
    case 'fatalExplained':
      return { state: { ...study, fatals: new Map(study.fatals).set(event.node, event.fatal) } };
    case 'solverFailed':
      return { state: { ...study, hasFailed: true, awaits: study.awaits === 'worstMove' ? study.awaits : undefined } };
  }
}

function obey(study: Study, intent: StudyIntent): Step<Study> {
  switch (intent.act) {
    case 'askAgain':
      return { state: { ...study, hasFailed: false } };
    case 'solverLine':
      return showSolverLine({ ...study, hasFailed: false });
    case 'note':
      return writeNote(study, intent.node, intent.text);
    case 'showMove':
      return { state: showMove(study, intent.node) };
    case 'goTo':
      return { state: goAlong(study, intent.node) };
    default:
      return { state: takeStep(study, intent.act) };
  }
}

function showAwaited(study: Study): Step<Study> {
  if (study.awaits === 'solverLine') return showSolverLine(study);
  return { state: study.awaits === 'worstMove' ? goToWorst(study) : study };
}

/** A stored review can hold the solver's line from an earlier day, all of which the list shows. */
function isSolverOnShow(study: Study): boolean {
  return study.solverNodes.length > 0 || betterOnShow(study) !== undefined;
}

/** Once the review is complete, its best win from the deal may better the par that it began with. */
function bestPar(study: Study): Par | undefined {
  const { par, progress } = study;
  const appraisal = appraisalOf(study);
  const isBetter = progress === undefined && appraisal.worths[0]!.best < (par?.line.length ?? Infinity);
  return isBetter ? { line: bestLine(appraisal, 0)!, lowerBound: par?.lowerBound ?? 0 } : par;
}

function narrationOf(before: Study, study: Study): Narration | undefined {
  const from = before.dealt.game.cursor;
  if (study.file?.fingerprint !== before.file?.fingerprint) return { ...narrateArrival(study.dealt), kind: 'jump' };
  return study.dealt.game.cursor === from ? undefined : narrateStep(study.dealt, from);
}

function effectsOf(before: Study, study: Study): Effect[] {
  const { dealt } = study;
  const effects: Effect[] = [];
  if (study.hasShownSolver && !before.hasShownSolver) effects.push({ kind: 'helped', dealt });
  if (study.par && study.par !== before.par) effects.push({ kind: 'par', dealt, par: study.par });
  return effects;
}
