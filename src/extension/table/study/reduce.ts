import { type Game, type NodeId, turnAt, withNote } from '../../../engine/game';
import { encodePosition } from '../../../engine/positionCode';
import type { Preferences } from '../../../preferences';
import type { StudyIntent } from '../../../protocol/study';
import { costOf, costlyMoves, mergeFindings, NO_FINDINGS } from '../../analysis/review';
import type { DealtGame } from '../../model/attempt';
import { type Narration, narrateArrival, narrateStep } from '../../model/narration';
import type { Par } from '../../model/par';
import { NEW_LESSON, advanceLesson, giveAnswer, isTaskOpen, nextTask, submit } from './lesson';
import { goAlong, showMove, takeStep } from './navigation';
import { betterOnShow, showSolverLine } from './solverLine';
import { type Outcome, type Study, type StudyEvent, appraisalOf, lineKey, showing, visit } from './study';
import { tryMove, trySendingHome } from './tries';

const TASK_OPEN = 'Find a better move first, or ask for the answer';

export interface StudyOptions {
  readonly par?: Par;
  /** Starts Learn from Mistakes. */
  readonly lesson?: boolean;
  /** The name of a file to follow. */
  readonly text?: string;
}

/** The played line ends at the game's cursor. */
export function openStudy(dealt: DealtGame, { par, lesson, text }: StudyOptions): Study {
  const { deal, daily, game } = dealt;
  return {
    dealt: { deal, daily, game: { ...game, tip: game.cursor } },
    played: game.cursor,
    about: 'last',
    par,
    text: text === undefined ? undefined : { name: text, game },
    findings: NO_FINDINGS,
    progress: 0,
    hasFailed: false,
    awaitsWorst: text === undefined && !lesson,
    awaitsLine: false,
    solverNodes: new Set(),
    hasShownSolver: false,
    lesson: lesson ? NEW_LESSON : undefined,
  };
}

export function reduceStudy(
  before: Study,
  event: StudyEvent,
  preferences: Pick<Preferences, 'autoplay'>,
): { study: Study; narration?: Narration; refusal?: string } {
  const outcome = apply(before, event, preferences);
  if (typeof outcome === 'string') return { study: before, refusal: outcome };
  const due = advanceLesson(goToWorst(outcome));
  const lined = due.awaitsLine ? showSolverLine(due) : due;
  if (typeof lined === 'string') return { study: { ...due, awaitsLine: false }, refusal: lined };
  const study = !lined.hasShownSolver && betterOnShow(lined) ? { ...lined, hasShownSolver: true } : lined;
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
      return follow(study, event.dealt, event.node);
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

/** Nothing is worse than the fatal move, so that need not wait for the rest of the review. */
function goToWorst(study: Study): Study {
  if (!study.awaitsWorst) return study;
  const appraisal = appraisalOf(study);
  const [worst = 0] = costlyMoves(appraisal, study.played);
  if (study.progress !== undefined && costOf(appraisal, worst)?.kind !== 'fatal') return study;
  return { ...showMove(study, worst), awaitsWorst: false };
}

/** What was tried on the board lasts while only the text's cursor moves. An edit leaves the text's own tree. */
function follow(study: Study, dealt: DealtGame, node: NodeId): Study {
  const { text, findings, par, hasShownSolver } = study;
  if (!text) return study;
  const [old, { game }] = [text.game, dealt];
  const isSameDeal = old.rules.name === game.rules.name && encodePosition(old.start) === encodePosition(game.start);
  let next: Study = { ...study, lesson: undefined };
  if (!isSameDeal) next = openStudy(dealt, { text: text.name });
  else if (treeKey(old) !== treeKey(game)) {
    const progress = lineKey(old, old.cursor) === lineKey(game, game.cursor) ? study.progress : 0;
    next = { ...openStudy(dealt, { text: text.name, par }), findings, progress, hasShownSolver };
  }
  return showing(next, visit(next, turnAt(game, node) ? node : 0), 'last');
}

function treeKey({ turns, cursor }: Game): string {
  return JSON.stringify([cursor, turns.map(({ parent, moves, automatic, note }) => [parent, moves, automatic, note])]);
}
