import { positionOf } from '../../../engine/game';
import { isWon } from '../../../engine/position';
import { costOf, costlyMoves } from '../../analysis/review';
import { advanceLesson } from './lesson';
import { goAlong, showMove } from './navigation';
import { betterOnShow } from './solverLine';
import { type Study, appraisalOf } from './study';

/** Does whatever the latest findings have made due, and notes whether the player is now shown a solver's move. */
export function settle(before: Study): Study {
  const study = advanceLesson(goToWorst(before));
  return !study.hasShownSolver && betterOnShow(study) ? { ...study, hasShownSolver: true } : study;
}

/** Nothing is worse than the fatal move, so that need not wait for the rest of the review. */
function goToWorst(study: Study): Study {
  if (!study.awaitsWorst) return study;
  const appraisal = appraisalOf(study);
  const [worst = 0] = costlyMoves(appraisal, study.played);
  if (study.progress !== undefined && costOf(appraisal, worst)?.kind !== 'fatal') return study;
  // A win without a mistake opens at the deal, since its end is an empty table.
  const isFlawless = worst === 0 && isWon(positionOf(study.dealt.game));
  return { ...(isFlawless ? goAlong(study, 0) : showMove(study, worst)), awaitsWorst: false };
}
