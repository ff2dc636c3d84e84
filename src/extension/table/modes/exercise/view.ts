import { sumBy } from 'es-toolkit';
import { leadCard } from '../../../../engine/action';
import { movesToGoal } from '../../../../engine/exercises/judge';
import { LESSON_IDS } from '../../../../engine/exercises/lessonIds';
import { moveCount, positionOf } from '../../../../engine/game';
import { lossMarks } from '../../../../engine/reasons/loss';
import type { ExerciseView, LessonMark, Offer } from '../../../../protocol/exercise';
import type { Pointer } from '../../../../protocol/moves';
import { lessonWords } from '../../../../words/exercises';
import { t } from '../../../../words/t';
import { isDailyWon, lessonsDone, puzzleRating, ratingAfter, wasPuzzleTried } from '../../../model/records';
import type { Board, Context } from '../mode';
import { answerOf, hintOf } from './answer';
import { isLastTask } from './course';
import { type Exercising, hasEnded, phaseOf, taskOf } from './state';
import { headingOf } from './wording';

export function exerciseView(state: Exercising, context: Context): ExerciseView {
  return {
    id: state.id,
    course: state.course.kind,
    ...headingOf(state),
    moves: movesOf(state),
    lessons: lessonMarks(state, context),
    steps: stepsOf(state),
    rating: ratingOf(state, context),
    hintCost: hintCostOf(state, context),
    answer: answerOf(state),
    offers: offersOf(state, context),
    phase: phaseOf(state),
    next: nextLabel(state),
  };
}

export function exerciseBoard(state: Exercising): Board {
  const board: Board = { dealt: state.dealt, waiting: waitingFor(state) };
  const phase = phaseOf(state);
  if (phase === 'preparing' || phase === 'summary') return { ...board, canUndo: false, canRedo: false };
  return { ...board, pointers: pointersOf(state), marks: marksOf(state) };
}

function movesOf({ subject, dealt: { game } }: Exercising): ExerciseView['moves'] {
  if (subject.kind !== 'puzzle') return undefined;
  return { used: movesToGoal(subject.exercise, game) ?? moveCount(game), within: subject.exercise.within };
}

function lessonMarks({ subject }: Exercising, { records }: Context): LessonMark[] | undefined {
  if (subject.kind !== 'lesson') return undefined;
  const done = lessonsDone(records);
  return LESSON_IDS.map((id) => ({
    id,
    title: lessonWords(id).title,
    isDone: done.includes(id),
    isCurrent: id === subject.exercise.id,
  }));
}

function stepsOf({ course: { kind, tasks, index } }: Exercising): ExerciseView['steps'] {
  if (kind === 'lessons' || tasks.length < 2) return undefined;
  return tasks.map(({ firstTry }, each) => firstTry?.outcome ?? (each === index ? 'current' : 'ahead'));
}

/** Only the first try at a puzzle moves the rating. */
function hintCostOf({ subject }: Exercising, { records }: Context): number | undefined {
  if (subject.kind !== 'puzzle' || wasPuzzleTried(records, subject.exercise.number)) return undefined;
  return puzzleRating(records) - ratingAfter(records, subject.exercise.rating, false);
}

/** With a puzzle, and after a round that has raised it. Practice is for what is hard, so a fall is not pointed out. */
function ratingOf({ course, subject }: Exercising, { records }: Context): ExerciseView['rating'] {
  const change = sumBy(course.tasks, ({ firstTry }) => firstTry?.ratingChange ?? 0);
  const isShown = course.kind === 'puzzles' || (subject.kind === 'summary' && change > 0);
  return isShown ? { value: puzzleRating(records), change: change || undefined } : undefined;
}

function offersOf(state: Exercising, { records, rules, moment, preferences }: Context): Offer[] {
  const { course, subject, solution } = state;
  const task = taskOf(state);
  const phase = phaseOf(state);
  if (!task?.firstTry || phase === 'preparing') return [];
  const showing: Offer[] = solution ? [] : ['solution'];
  // The rest leave the exercise, which would end a round.
  if (course.kind !== 'puzzles' || subject.kind !== 'puzzle' || phase === 'open') return showing;
  const isWon = phase === 'solved' && subject.exercise.goal.kind === 'win';
  const isDailyOpen = task.kind === 'puzzle' && task.daily !== undefined && !isDailyWon(records, rules, moment.date);
  return [
    ...showing,
    ...(preferences.review && state.dealt.game.cursor > 0 ? (['review'] as const) : []),
    ...(isWon ? [] : (['playOn'] as const)),
    'copy',
    ...(isDailyOpen && preferences.dailyDeal ? (['dailyDeal'] as const) : []),
  ];
}

function nextLabel(state: Exercising): string {
  const { course, subject } = state;
  if (subject.kind === 'summary') return t('Another round');
  if (isLastTask(course) && (course.kind === 'mistakes' || course.kind === 'practice')) return t('Finish');
  return phaseOf(state) === 'solved' || taskOf(state)?.firstTry ? t('Next') : t('Skip');
}

function waitingFor(state: Exercising): string | undefined {
  const { kind } = state.subject;
  if (kind === 'making') return t('Making a puzzle…');
  if (kind === 'reviewing') return t('Looking for the turning points…');
  return kind === 'mistake' && hasEnded(state) && phaseOf(state) === 'open' ? t('Checking your move…') : undefined;
}

/** A hint, or else the move that the player made in the game. */
function pointersOf(state: Exercising): Pointer[] {
  const { subject, dealt } = state;
  const position = positionOf(dealt.game);
  const hint = hintOf(state);
  if (hint) {
    const { from, to } = hint.action;
    return [{ kind: 'advised', card: leadCard(position, hint.action), from, to: hint.isRevealed ? to : undefined }];
  }
  if (subject.kind !== 'mistake' || hasEnded(state) || state.solution) return [];
  const { played, isFatal } = subject.mistake;
  return [{ kind: isFatal ? 'fatal' : 'played', card: leadCard(position, played), from: played.from, to: played.to }];
}

/** The cards that the panel speaks of: one to drag, one to bring home, or those that never will be. */
function marksOf(state: Exercising): Board['marks'] {
  const { subject, finding, dealt } = state;
  if (phaseOf(state) === 'failed' && finding?.kind === 'lost' && finding.fatal)
    return { tone: 'lost', ...lossMarks(finding.fatal.loss) };
  if (!('exercise' in subject)) return undefined;
  const { goal, start } = subject.exercise;
  if (subject.kind === 'lesson' && dealt.game.cursor === 0 && lessonWords(subject.exercise.id).howTo) {
    const card = leadCard(start, subject.exercise.solution[0]!);
    return { tone: 'aim', cards: [card], chief: card };
  }
  const isMet = movesToGoal(subject.exercise, dealt.game) !== undefined;
  return goal.kind === 'home' && !isMet ? { tone: 'aim', cards: [goal.card], chief: goal.card } : undefined;
}
