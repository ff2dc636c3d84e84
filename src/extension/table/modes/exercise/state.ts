// Lessons, puzzles, Learn from Mistakes and Practice are one mechanism. A course is a list of tasks.
// The task on show becomes a subject: a position, a goal and a judge.
import { isOver, movesToGoal } from '../../../../engine/exercises/judge';
import type { LessonId } from '../../../../engine/exercises/lessonIds';
import type { Lesson } from '../../../../engine/exercises/lessons';
import type { Puzzle } from '../../../../engine/exercises/puzzle';
import type { Action } from '../../../../engine/action';
import type { NodeId } from '../../../../engine/game';
import type { CourseKind, ExerciseIntent, ExerciseView } from '../../../../protocol/exercise';
import type { Finding, Mistake } from '../../../analysis/exercises';
import type { TurningPoint } from '../../../analysis/review';
import type { DealtGame } from '../../../model/attempt';

export interface Exercising {
  readonly course: Course;
  readonly subject: Subject;
  /** The try. While the subject is being prepared, something for the board to show. */
  readonly dealt: DealtGame;
  /** Differs from one subject to the next. It also picks the next puzzle's theme. */
  readonly id: string;
  /** What the judge found at the cursor. Absent until it has answered. */
  readonly finding?: Finding;
  /** How often Hint was pressed in this position. */
  readonly hints: number;
  /** The wrong moves that a lesson has taken back, until a right one is made. */
  readonly slip?: { readonly node: NodeId; readonly count: number };
  /** The line on the board is the solution and not the player's. While it is `playing`, it advances by itself. */
  readonly solution?: 'playing' | 'paused';
  /** The puzzles that Next may lead to, made ahead so that there is no wait. */
  readonly ready: readonly Puzzle[];
  /** The puzzles that Next has left behind. One that was skipped before any move is not in the records. */
  readonly passed: readonly number[];
}

export interface Course {
  readonly kind: CourseKind;
  /** A course of puzzles has only the one on show, since the next depends on its outcome. */
  readonly tasks: readonly Task[];
  /** The task on show. Past the last, it is a round's summary. */
  readonly index: number;
}

export type Task = (
  | { readonly kind: 'lesson'; readonly id: LessonId }
  /** `daily` is the date whose daily puzzle it is. `isChosen` means that the player gave its number. */
  | { readonly kind: 'puzzle'; readonly number: number; readonly daily?: string; readonly isChosen?: boolean }
  | { readonly kind: 'mistake'; readonly mistake: Mistake }
) & {
  /** The id of the practice item that this task brings back. */
  readonly item?: string;
  readonly firstTry?: FirstTry;
};

export interface FirstTry {
  readonly outcome: 'solved' | 'failed';
  /** Absent unless it is a puzzle that the player had never tried. */
  readonly ratingChange?: number;
}

export type Subject =
  | { readonly kind: 'lesson'; readonly exercise: Lesson }
  | { readonly kind: 'puzzle'; readonly exercise: Puzzle }
  | { readonly kind: 'mistake'; readonly mistake: Mistake }
  /** `line` is what had been played before a reload. */
  | { readonly kind: 'making'; readonly number: number; readonly line: readonly Action[] }
  /** The turning points of the game on the board are being looked for. */
  | { readonly kind: 'reviewing' }
  | { readonly kind: 'summary' };

export type ExerciseOpening =
  | { readonly kind: 'lessons' | 'dailyPuzzle' | 'practice' }
  /** Without a number, it is one that suits the player's rating. */
  | { readonly kind: 'puzzle'; readonly number?: number }
  /** A review that is open can supply the game's turning points. */
  | {
      readonly kind: 'mistakes';
      readonly dealt: DealtGame;
      readonly points?: readonly TurningPoint[];
    }
  | { readonly kind: 'resume'; readonly course: Course; readonly line: readonly Action[] };

export type ExerciseEvent =
  | ExerciseIntent
  | { readonly type: 'puzzleMade'; readonly puzzle: Puzzle }
  | { readonly type: 'pointsFound'; readonly points: readonly TurningPoint[] }
  | { readonly type: 'judged'; readonly finding: Finding }
  | { readonly type: 'solutionStep' | 'solverFailed' };

export function taskOf({ course }: Exercising): Task | undefined {
  return course.tasks[course.index];
}

/** Whether the try takes no more moves. A puzzle is played out, so that a wrong move is not told at once. */
export function hasEnded({ subject, dealt: { game }, finding }: Exercising): boolean {
  switch (subject.kind) {
    case 'lesson':
      return finding?.kind === 'lost' || movesToGoal(subject.exercise, game) !== undefined;
    case 'puzzle':
      return isOver(subject.exercise, game);
    case 'mistake':
      return game.cursor !== 0;
    default:
      return true;
  }
}

export function phaseOf(state: Exercising): ExerciseView['phase'] {
  const { subject, finding, solution } = state;
  if (subject.kind === 'making' || subject.kind === 'reviewing') return 'preparing';
  if (subject.kind === 'summary') return 'summary';
  if (solution) return 'solved';
  if (!finding || !hasEnded(state)) return 'open';
  return finding.kind === 'solved' ? 'solved' : 'failed';
}
