/** The idea that a puzzle turns on. The records store these ids, and puzzle numbers depend on their order. */
export const PUZZLE_THEMES = [
  'dig',
  'swap',
  'holdBack',
  'run',
  'kingColumn',
  'emptyColumn',
  'clearColumn',
  'rescue',
  'endgame',
] as const;
export type PuzzleTheme = (typeof PUZZLE_THEMES)[number];
