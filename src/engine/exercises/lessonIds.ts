/** In the order taught. The records store these, so none may change. */
export const LESSON_IDS = [
  'foundations',
  'building',
  'freeCells',
  'runs',
  'emptyColumns',
  'winning',
  'digging',
  'keepingCells',
  'clearing',
  'tooSoon',
] as const;
export type LessonId = (typeof LESSON_IDS)[number];
