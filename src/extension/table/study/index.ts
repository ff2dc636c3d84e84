export { studyIntentSchema } from './intents';
export { type StudyOpening, openStudy, studyMode } from './mode';
export type { Study, StudyEvent, TextPlace } from './study';
export { studyToSave, studyView } from './view';
