// What is said of an exercise before any move.
import { cardsLeft } from '../../../../engine/exercises/bound';
import { LESSON_IDS } from '../../../../engine/exercises/lessonIds';
import type { Puzzle } from '../../../../engine/exercises/puzzle';
import type { ExerciseView } from '../../../../protocol/exercise';
import { describeAction } from '../../../../words/cards';
import { describeGoal, lessonWords } from '../../../../words/exercises';
import { sentences, t } from '../../../../words/t';
import type { Mistake } from '../../../analysis/review';
import type { PuzzleOrigin, Subject } from './state';

type Heading = Pick<ExerciseView, 'kind' | 'title' | 'place' | 'goal' | 'introduction'>;

export function headingOf(subject: Subject): Heading {
  switch (subject.kind) {
    case 'lesson': {
      const { id } = subject.exercise;
      const { title, sentence } = lessonWords(id);
      const place = t('Lesson {number} of {count}', { number: LESSON_IDS.indexOf(id) + 1, count: LESSON_IDS.length });
      return { kind: 'lesson', title, place, goal: describeGoal(subject.exercise), introduction: sentence };
    }
    case 'making':
      return { kind: 'puzzle', title: puzzleTitle(subject.number, subject.origin) };
    case 'puzzle': {
      const { exercise, origin } = subject;
      return {
        kind: 'puzzle',
        title: puzzleTitle(exercise.number, origin),
        place: t('Level {level}', { level: exercise.level }),
        goal: describeGoal(exercise),
        introduction: describeCounting(exercise),
      };
    }
    case 'reviewing':
      return { kind: 'mistake', title: t('Learn from mistakes') };
    case 'mistake': {
      const { mistakes, index } = subject;
      const count = mistakes.length;
      const place = count > 1 ? t('Position {number} of {count}', { number: index + 1, count }) : undefined;
      return { kind: 'mistake', title: t('Learn from mistakes'), place, ...describeMistake(mistakes[index]!) };
    }
  }
}

/** For a screen reader, as the position comes on show. */
export function introduce(subject: Subject): string {
  const { title, place, introduction, goal } = headingOf(subject);
  return sentences(title, place, introduction, goal);
}

function puzzleTitle(number: number, { source }: PuzzleOrigin): string {
  return source === 'daily' ? t('Daily puzzle') : t('Puzzle {number}', { number: String(number) });
}

function describeCounting({ goal, start, within }: Puzzle): string {
  if (goal.kind !== 'win')
    return t('The game must still be winnable afterwards. Each card that moves counts, and none goes home by itself');
  return t(
    'The cards need {home} moves to go home, which leaves {spare, plural, one {# move} other {# moves}} for moving cards aside. Safe cards go home by themselves',
    { home: cardsLeft(start), spare: within - cardsLeft(start) },
  );
}

function describeMistake({ position, played, cost }: Mistake): Pick<Heading, 'goal' | 'introduction'> {
  const move = describeAction(position, played);
  if (cost.kind === 'fatal')
    return {
      goal: t('Find a move that saves the game'),
      introduction: t('Your move here lost the game: {move}', { move }),
    };
  return {
    goal: t('Find a quicker way'),
    introduction: t('Your move here cost {cost, plural, one {# move} other {# moves}}: {move}', {
      move,
      cost: cost.moves,
    }),
  };
}
