export { studyIntentSchema } from './intents';
export { studyJobs } from './jobs';
export { openStudy } from './opening';
export { reduceStudy } from './reduce';
export type { Study, StudyEvent, TextPlace } from './study';
export { bestLineFound, studyPointers, studyToSave, studyView } from './view';
