import { withNote } from '../../../engine/game';
import type { Preferences } from '../../../preferences';
import type { StudyIntent } from '../../../protocol/study';
import { mergeFindings } from '../../analysis/review';
import { type Narration, narrateArrival, narrateStep } from '../../model/narration';
import { NEW_LESSON, giveAnswer, isTaskOpen, nextTask, submit } from './lesson';
import { goAlong, showMove, takeStep } from './navigation';
import { followText } from './opening';
import { settle } from './settle';
import { showSolverLine } from './solverLine';
import type { Outcome, Study, StudyEvent } from './study';
import { tryMove, trySendingHome } from './tries';

const TASK_OPEN = 'Find a better move first, or ask for the answer';

export function reduceStudy(
  before: Study,
  event: StudyEvent,
  preferences: Pick<Preferences, 'autoplay'>,
): { study: Study; narration?: Narration; refusal?: string } {
  const outcome = apply(before, event, preferences);
  if (typeof outcome === 'string') return { study: before, refusal: outcome };
  const lined = outcome.awaitsLine ? showSolverLine(outcome) : outcome;
  if (typeof lined === 'string') return { study: settle({ ...outcome, awaitsLine: false }), refusal: lined };
  const study = settle(lined);
  const [from, { cursor }] = [before.dealt.game.cursor, study.dealt.game];
  if (study.text !== before.text) return { study, narration: { ...narrateArrival(study.dealt), kind: 'jump' } };
  return { study, narration: cursor === from ? undefined : narrateStep(study.dealt, from) };
}

function apply(study: Study, event: StudyEvent, { autoplay }: Pick<Preferences, 'autoplay'>): Outcome {
  switch (event.type) {
    case 'move':
    case 'sendAllHome': {
      if (study.lesson?.phase === 'judging') return 'The solver is still judging your move';
      const tried = event.type === 'move' ? tryMove(study, event.intent, autoplay) : trySendingHome(study);
      return typeof tried === 'string' ? tried : submit(tried);
    }
    case 'undo':
    case 'redo':
      return obey(study, { type: 'study', act: event.type === 'undo' ? 'previous' : 'next' });
    case 'hint':
      return obey(study, { type: 'study', act: 'solverLine' });
    case 'lesson':
      return obey(study, { type: 'study', act: 'startLesson' });
    case 'study':
      return obey(study, event);
    case 'text':
      return event.place ? followText(study, event.place) : { ...study, isTextBroken: true };
    case 'reviewed': {
      const progress = event.progress === undefined ? undefined : Math.max(event.progress, study.progress ?? 0);
      return { ...study, findings: mergeFindings(study.findings, event.findings), progress };
    }
    case 'examined':
      return { ...study, findings: mergeFindings(study.findings, event.findings) };
    case 'solverFailed':
      return { ...study, hasFailed: true, awaitsLine: false };
  }
}

function obey(study: Study, intent: StudyIntent): Outcome {
  const { dealt } = study;
  switch (intent.act) {
    case 'askAgain':
      return { ...study, hasFailed: false };
    case 'startLesson':
      return { ...study, lesson: NEW_LESSON, awaitsWorst: false, awaitsLine: false };
    case 'giveAnswer':
      return giveAnswer(study);
    case 'nextTask':
      return nextTask(study);
    case 'endLesson':
      return { ...study, lesson: undefined };
    case 'solverLine':
      return isTaskOpen(study) ? giveAnswer(study) : showSolverLine({ ...study, hasFailed: false });
    case 'note':
      if (study.text) return `Write notes in ${study.text.name}`;
      return {
        ...study,
        dealt: { ...dealt, game: withNote(dealt.game, intent.node, intent.text.trim()) },
        awaitsWorst: false,
      };
    case 'showMove':
    case 'goTo':
      if (isTaskOpen(study)) return TASK_OPEN;
      return intent.act === 'goTo' ? goAlong(study, intent.node) : showMove(study, intent.node);
    default:
      return isTaskOpen(study) ? TASK_OPEN : takeStep(study, intent.act);
  }
}
