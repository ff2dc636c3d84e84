// A game is reviewed by two measures: the chances of winning (story.ts), and the moves that it wasted (costs.ts).
export { type Appraisal, appraise, bestLine, costOf, costliestMoves, weightOf } from './appraisal';
export { adviceOf, betterThan, withBestLine } from './bestMoves';
export { isRealFall } from './chances';
export { answerOf, examine, findCosts, isInDoubt, reconcile } from './costs';
export { type Findings, NO_FINDINGS, mergeFindings, withFinding } from './findings';
export { NO_STORY, type Story, findTurningPoints, smoothed, takenBackEnds, tellStory } from './story';
export { type Assessment, type TurningPoint, assessMove, judgeTry } from './turningPoint';
