// The searches, in AssemblyScript. `../kernel.ts` is the other side of these exports.
export {
  addWaypoint,
  advanceBeam,
  beginPass,
  boundOfStart,
  branchingCost,
  expandedInPass,
  hasDropped,
  layerCost,
  spellBeam,
} from './beam';
export { advanceBestFirst, beginBestFirst, spellBestFirst } from './bestFirst';
export { advanceDeepening, beginDeepening, resumeDeepening, spellDeepening } from './deepening';
export { spent } from './effort';
export { clearStart, follow, lay, rewind } from './line';
export { playTry } from './player';
export { setRules } from './rules';
export { advanceSweep, beginSweep } from './sweep';
export { clearVisits } from './visits';
export * from './weights';
