// Learn from Mistakes: the worst positions, one by one.
import { isSameAction } from '../../../engine/action';
import { turnAt } from '../../../engine/game';
import { costOf, mistakesOf, weightOf } from '../../analysis/review';
import { isDue } from './jobs';
import { showMove } from './navigation';
import { betterThan } from './solverLine';
import { type Lesson, type Study, appraisalOf } from './study';

export const NEW_LESSON: Lesson = { phase: 'preparing', tasks: [], task: 0, results: [] };

/** While a task is open, the board stays on it. */
export function isTaskOpen({ lesson }: Study): boolean {
  return lesson?.phase === 'asking' || lesson?.phase === 'judging';
}

/** Whatever the solver's latest findings have made due. */
export function advanceLesson(study: Study): Study {
  const { lesson } = study;
  if (lesson?.phase === 'preparing' && study.progress === undefined)
    return setTask(study, { ...lesson, tasks: tasksOf(study) });
  if (lesson?.phase !== 'judging' || isDue(study, lesson.tried!)) return study;
  const cost = costOf(appraisalOf(study), lesson.tried!);
  return cost && weightOf(cost) === 0 ? answered(study, lesson, 'found') : setTask(study, lesson);
}

/** The move that has just been made answers the open task. */
export function submit(study: Study): Study {
  const { lesson, dealt } = study;
  if (lesson?.phase !== 'asking') return study;
  return { ...study, lesson: { ...lesson, phase: 'judging', tried: dealt.game.cursor } };
}

export function giveAnswer(study: Study): Study {
  const { lesson } = study;
  if (!lesson || !isTaskOpen(study)) return study;
  return answered(showMove(study, lesson.tasks[lesson.task]!), lesson, 'missed');
}

export function nextTask(study: Study): Study {
  const { lesson } = study;
  if (!lesson || lesson.task >= lesson.tasks.length) return study;
  const results = isTaskOpen(study) ? [...lesson.results, 'missed' as const] : lesson.results;
  return setTask(study, { ...lesson, results, task: lesson.task + 1, tried: undefined });
}

function setTask(study: Study, lesson: Lesson): Study {
  const mistake = lesson.tasks[lesson.task];
  if (mistake === undefined) return { ...study, lesson: { ...lesson, phase: 'over' } };
  return { ...showMove(study, mistake), lesson: { ...lesson, phase: 'asking' } };
}

function answered(study: Study, lesson: Lesson, result: 'found' | 'missed'): Study {
  return { ...study, lesson: { ...lesson, phase: 'answered', results: [...lesson.results, result] } };
}

/** Where only the autoplay after a move did harm, there is no other move to find. */
function tasksOf(study: Study): Lesson['tasks'] {
  const appraisal = appraisalOf(study);
  return mistakesOf(appraisal, study.played).filter((node) => {
    const better = betterThan(appraisal, node);
    return better && !isSameAction(better.action, turnAt(appraisal.game, node)!.action);
  });
}
