import type { LessonId } from '../engine/exercises/lessonIds';

/** The panel's buttons. */
export const EXERCISE_ACTS = ['undo', 'hint', 'restart', 'next', 'solution', 'playOn'] as const;
export type ExerciseAct = (typeof EXERCISE_ACTS)[number];

export type ExerciseIntent =
  /** `of` is the id of the exercise that was on show. A second press that arrives after the next one has begun is ignored. */
  | { readonly type: 'exercise'; readonly act: ExerciseAct; readonly of: string }
  | { readonly type: 'exercise'; readonly act: 'lesson'; readonly id: LessonId }
  | { readonly type: 'exercise'; readonly act: 'puzzle'; readonly number: number };

export type CourseKind = 'lessons' | 'puzzles' | 'mistakes' | 'practice';

/** What the player can do with an exercise once it has been tried. */
export type Offer = 'solution' | 'review' | 'playOn' | 'copy' | 'dailyDeal';

/** The panel of a lesson, a puzzle or one of the player's own turning points. */
export interface ExerciseView {
  readonly id: string;
  readonly course: CourseKind;
  readonly title: string;
  /** `Rated 1150`, `Lesson 3 of 10` */
  readonly place?: string;
  /** What to do. Absent while the exercise is being prepared. */
  readonly goal?: string;
  /** What a lesson teaches, how a puzzle counts, or what was played in the game. */
  readonly introduction?: string;
  readonly moves?: { readonly used: number; readonly within: number };
  readonly lessons?: readonly LessonMark[];
  /** One for each exercise of a round. */
  readonly steps?: readonly ('solved' | 'failed' | 'current' | 'ahead')[];
  /** The player's, and how the first try at this puzzle has moved it. */
  readonly rating?: { readonly value: number; readonly change?: number };
  /** The rating points that a hint would cost now. */
  readonly hintCost?: number;
  readonly answer?: ExerciseAnswer;
  readonly offers: readonly Offer[];
  /** In `solved` and `failed` the cards wait for Next or Try again. `summary` ends a round of practice. */
  readonly phase: 'preparing' | 'open' | 'solved' | 'failed' | 'summary';
  /** The label of the button that goes on. */
  readonly next: string;
}

export interface LessonMark {
  readonly id: LessonId;
  readonly title: string;
  readonly isDone: boolean;
  readonly isCurrent: boolean;
}

/** What is said of the player's moves, or as a hint. */
export interface ExerciseAnswer {
  readonly tone: 'good' | 'bad' | 'plain';
  readonly headline?: string;
  readonly text?: string;
}
