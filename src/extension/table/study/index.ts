// The review of a game. Start with state.ts; each other file needs only that one to be understood.
//   open.ts         an opening -> a study        navigate.ts, branches.ts   what the player does in it
//   reduce.ts       an event -> the next study   jobs.ts                    what the solver is asked
//   view.ts         what the board draws         explanation.ts             what the panel says
import type { Mode } from '../common/mode';
import type { StudyEvent } from './events';
import { studyJobs } from './jobs';
import { reduceStudy } from './reduce';
import type { Study } from './state';
import { studyBoard } from './view';

export const studyMode: Mode<Study, StudyEvent> = { reduce: reduceStudy, jobs: studyJobs, board: studyBoard };

export { type StudyEvent, studyIntentSchema } from './events';
export { type StudyOpening, type StudySource, loadOpening, openStudy, reloadOpening } from './open';
export { type Study, editedDocument, mistakesIn, studyToSave } from './state';
export { studyView } from './view';
