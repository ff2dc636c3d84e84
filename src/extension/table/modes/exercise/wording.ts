// What is said of an exercise before any move.
import { cardsLeft } from '../../../../engine/exercises/bound';
import type { Puzzle } from '../../../../engine/exercises/puzzle';
import type { ExerciseView } from '../../../../protocol/exercise';
import { describeAction } from '../../../../words/cards';
import { describeGoal, lessonWords } from '../../../../words/exercises';
import { sentences, t } from '../../../../words/t';
import { type Exercising, taskOf } from './state';

type Heading = Pick<ExerciseView, 'title' | 'place' | 'goal' | 'introduction'>;

export function headingOf(state: Exercising): Heading {
  return { title: titleOf(state), place: placeOf(state), ...assignmentOf(state) };
}

/** For a screen reader, as the position comes on show. */
export function introduce(state: Exercising): string {
  const { title, place, introduction, goal } = headingOf(state);
  return sentences(title, place, introduction, goal);
}

function titleOf(state: Exercising): string {
  const task = taskOf(state);
  if (task?.kind === 'lesson') return lessonWords(task.id).title;
  if (state.course.kind === 'practice') return t('Practice');
  if (task?.kind !== 'puzzle') return t('Learn from mistakes');
  return task.daily ? t('Daily puzzle') : t('Puzzle {number}', { number: String(task.number) });
}

function placeOf({ course: { kind, tasks, index }, subject }: Exercising): string | undefined {
  const values = { number: index + 1, count: tasks.length };
  if (kind === 'lessons') return t('Lesson {number} of {count}', values);
  if (kind === 'puzzles')
    return subject.kind === 'puzzle' ? t('Rated {rating}', { rating: String(subject.exercise.rating) }) : undefined;
  return tasks.length > 1 && index < tasks.length ? t('Position {number} of {count}', values) : undefined;
}

function assignmentOf(state: Exercising): Pick<Heading, 'goal' | 'introduction'> {
  const { subject } = state;
  const isBroughtBack = taskOf(state)?.item !== undefined;
  switch (subject.kind) {
    case 'lesson':
      return { goal: describeGoal(subject.exercise), introduction: lessonWords(subject.exercise.id).sentence };
    case 'puzzle': {
      const origin = isBroughtBack && t('You have tried this one before.');
      return {
        goal: describeGoal(subject.exercise),
        introduction: sentences(origin, describeCounting(subject.exercise)),
      };
    }
    case 'mistake': {
      const { position, played, isFatal } = subject.mistake;
      const move = describeAction(position, played);
      const origin = isBroughtBack && t('This is from one of your games.');
      const effect = isFatal
        ? t('You played {move}, which lost the game.', { move })
        : t('You played {move}, which made the game much harder to win.', { move });
      const goal = isFatal ? t('Find a move that saves the game') : t('Find a better move');
      return { goal, introduction: sentences(origin, effect) };
    }
    default:
      return {};
  }
}

function describeCounting({ goal, start, within }: Puzzle): string {
  if (goal.kind !== 'win') return t('Each card that you move counts, and the game must still be winnable afterwards.');
  return t(
    'Sending the cards home takes {home} moves, so only {spare, plural, one {# move is} other {# moves are}} left for moving cards aside. Safe cards go home by themselves.',
    { home: cardsLeft(start), spare: within - cardsLeft(start) },
  );
}
