export { medalFor } from './deals';
export { type PlayFact, dealtFact, seenFact } from './facts';
export { dailyPuzzleState, puzzleRating, puzzleTotals, ratingAfter, wasPuzzleTried } from './puzzles';
export {
  dailyDateOf,
  dailyRun,
  dealFacts,
  findDeal,
  hasDeals,
  hasResults,
  isAlreadyWon,
  isDailyWon,
  isNewcomer,
  isRecorded,
  lessonsDone,
  nextUnwonNumber,
  placeOf,
  strictStreakOf,
  triesAt,
  wasSolutionSeen,
  wereLessonsOffered,
  wonDealWith,
} from './queries';
export { NO_RECORDS, type Records, toRestore } from './records';
export { type PreviousDeal, dealSearch } from './search';
export { gamesPlayed, recordsView } from './view';
export { type PracticeItem, duePractice, findingOf, gamesToAnalyse, weakestTheme } from './weaknesses';
