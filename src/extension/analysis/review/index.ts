export { type Appraisal, appraise, bestLine, costOf, costlyMoves, mistakesOf, weightOf } from './appraisal';
export { examine, reconcile } from './examine';
export { type Findings, NO_FINDINGS, mergeFindings } from './findings';
export { isInDoubt, reviewGame } from './review';
export { type Mistake, findMistakes, mistakesToLearn } from './mistakes';
export { adviceOf, betterThan, withBestLine } from './bestMoves';
export { NO_STORY, type Story, findTurningPoints, smoothed, takenBackEnds, tellStory } from './story';
export { type Assessment, type Swing, type TurningPoint, assessMove, judgeTry } from './turningPoint';
