import * as v from 'valibot';
import { LESSON_IDS } from '../../../engine/exercises/lessonIds';
import { isPuzzleNumber } from '../../../engine/exercises/numbers';
import { EXERCISE_ACTS, type ExerciseIntent } from '../../../protocol/exercise';
import type { Mode } from '../common/mode';
import { exerciseJobs } from './jobs';
import { reduceExercise } from './reduce';
import type { ExerciseEvent, Exercising } from './state';
import { exerciseBoard } from './view';

export { openExercise } from './course';
export type { ExerciseEvent, ExerciseOpening, Exercising } from './state';
export { exerciseView } from './view';

export const exerciseMode: Mode<Exercising, ExerciseEvent> = {
  reduce: reduceExercise,
  jobs: exerciseJobs,
  board: exerciseBoard,
};

export const exerciseIntentSchema: v.GenericSchema<ExerciseIntent> = v.variant('act', [
  v.object({ type: v.literal('exercise'), act: v.picklist(EXERCISE_ACTS), of: v.string() }),
  v.object({ type: v.literal('exercise'), act: v.literal('lesson'), id: v.picklist(LESSON_IDS) }),
  v.object({
    type: v.literal('exercise'),
    act: v.literal('puzzle'),
    number: v.pipe(v.number(), v.check(isPuzzleNumber)),
  }),
]);
