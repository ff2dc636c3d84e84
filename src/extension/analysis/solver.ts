import type { Answer, Progress, Question } from '../../engine/solver/answer';

/** Rejects once the job that it was handed to is aborted, and when the solver fails. */
export type Ask = (question: Question, onProgress?: (progress: Progress) => void) => Promise<Answer>;
