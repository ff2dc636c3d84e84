export { medalFor, withDeal, withPar, withReset, withResult } from './facts';
export {
  dailyDateOf,
  dealFacts,
  findDeal,
  hasDeals,
  hasResults,
  isDailyWon,
  nextUnwonNumber,
  placeOf,
  resultOf,
  streakOf,
} from './queries';
export { NO_RECORDS, type Records, mergeRecords, withImported } from './records';
export { type PreviousDeal, dealSearch } from './search';
export { recordsView } from './view';
