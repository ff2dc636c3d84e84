import * as v from 'valibot';
import { LESSON_IDS } from '../../../../engine/exercises/lessonIds';
import { LAST_PUZZLE, isPuzzleNumber } from '../../../../engine/exercises/numbers';
import { EXERCISE_ACTS, type ExerciseIntent } from '../../../../protocol/exercise';
import { t } from '../../../../words/t';
import { dailyPuzzleState } from '../../../model/records';
import type { Mode } from '../mode';
import { readBookmark, writeBookmark } from './bookmark';
import { openExercise } from './course';
import { exerciseJobs } from './jobs';
import { reduceExercise } from './reduce';
import { type ExerciseEvent, type ExerciseOpening, type Exercising, taskOf } from './state';
import { exerciseBoard, exerciseView } from './view';

const intents: v.GenericSchema<ExerciseIntent> = v.variant('act', [
  v.object({ type: v.literal('exercise'), act: v.picklist(EXERCISE_ACTS), of: v.string() }),
  v.object({ type: v.literal('exercise'), act: v.literal('lesson'), id: v.picklist(LESSON_IDS) }),
  v.object({
    type: v.literal('exercise'),
    act: v.literal('puzzle'),
    number: v.pipe(v.number(), v.check(isPuzzleNumber)),
  }),
]);

export const exerciseMode: Mode<Exercising, ExerciseEvent, ExerciseOpening> = {
  open: openExercise,
  reduce: reduceExercise,
  jobs: exerciseJobs,
  board: exerciseBoard,
  panel: exerciseView,
  intents,
  bookmark: { write: writeBookmark, read: (_store, text) => Promise.resolve(readBookmark(text)) },
  gameToReview: (state) => (state.subject.kind === 'puzzle' && isTried(state) ? state.dealt : undefined),
  puzzleToShare(state, records) {
    const task = taskOf(state);
    if (task?.kind !== 'puzzle') return undefined;
    const { number, daily } = task;
    // The records hold only first tries.
    const outcome = daily
      ? dailyPuzzleState(records, daily)
      : records.puzzles.find((kept) => kept.number === number)?.outcome;
    return { number, daily, isSolved: outcome === 'solved' };
  },
};

function isTried(state: Exercising): boolean {
  return taskOf(state)?.firstTry !== undefined && state.dealt.game.cursor > 0;
}

type CommandEvent =
  | { readonly type: 'open'; readonly kind: 'exercise'; readonly opening: ExerciseOpening }
  | { readonly type: 'say'; readonly text: string };

export const exerciseCommands = {
  learnToPlay: () => opens({ kind: 'lessons' }),
  playPuzzle: puzzleEvent,
  dailyPuzzle: () => opens({ kind: 'dailyPuzzle' }),
  practice: () => opens({ kind: 'practice' }),
};

function opens(opening: ExerciseOpening): CommandEvent {
  return { type: 'open', kind: 'exercise', opening };
}

/** A menu passes its editor's address, which names no puzzle. */
function puzzleEvent(argument: unknown): CommandEvent {
  const number = typeof argument === 'number' || typeof argument === 'string' ? Number(argument) : undefined;
  if (number !== undefined && !isPuzzleNumber(number))
    return { type: 'say', text: t('Puzzle numbers run from 1 to {last, number}.', { last: LAST_PUZZLE }) };
  return opens({ kind: 'puzzle', number });
}
