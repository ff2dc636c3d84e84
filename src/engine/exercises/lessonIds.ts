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

/** The lessons after this one are about playing well. */
export const LAST_RULES_LESSON: LessonId = 'winning';
