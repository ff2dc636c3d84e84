export { advanceAttempt, isProvedLost, playTurn, startAttempt, stepTo } from './attempts';
export { playBoard } from './board';
export { type StoredPar, parJob, playJobs, proofJobs } from './jobs';
export { finalPar, learnPar, parView } from './par';
export { reducePlay } from './reduce';
export {
  type DealAnalysis,
  NO_COACHING,
  type Play,
  type PlayEvent,
  type Proof,
  hasQuestions,
  newPlay,
  withoutQuestions,
} from './state';
export { takeawayFrom } from './win';
