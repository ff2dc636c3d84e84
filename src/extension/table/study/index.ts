export { studyIntentSchema } from './intents';
export { studyJobs } from './jobs';
export { openStudy } from './opening';
export { reduceStudy } from './reduce';
export type { Study, StudyEvent } from './study';
export { bestLineFound, studyPointers, studyToSave, studyView } from './view';
