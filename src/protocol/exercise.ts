import type { LessonId } from '../engine/exercises/lessonIds';

/** The panel's buttons. */
export const EXERCISE_ACTS = ['undo', 'hint', 'restart', 'next'] as const;

export type ExerciseIntent =
  /** `of` is the id of the exercise on show, so that a second press that outruns the board leaves the next one alone. */
  | { readonly type: 'exercise'; readonly act: (typeof EXERCISE_ACTS)[number]; readonly of: string }
  | { readonly type: 'exercise'; readonly act: 'lesson'; readonly id: LessonId }
  | { readonly type: 'exercise'; readonly act: 'puzzle'; readonly number: number };

/** The panel of a lesson, a puzzle or one of the player's own mistakes. */
export interface ExerciseView {
  readonly id: string;
  readonly kind: 'lesson' | 'puzzle' | 'mistake';
  readonly title: string;
  /** `Level 2`, `Lesson 3 of 10` */
  readonly place?: string;
  /** What to do. Absent while the exercise is being prepared. */
  readonly goal?: string;
  /** What a lesson teaches, how a puzzle counts, or what was played in the game. */
  readonly introduction?: string;
  readonly moves?: { readonly used: number; readonly within: number };
  readonly lessons?: readonly LessonMark[];
  readonly answer?: ExerciseAnswer;
  /** In `solved` and `failed` the cards wait for Next or Try again. */
  readonly phase: 'preparing' | 'open' | 'solved' | 'failed';
  /** Nothing comes after this one, so Next goes back to the game. */
  readonly isLast: boolean;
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
