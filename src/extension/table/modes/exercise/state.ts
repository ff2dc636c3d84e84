import type { Lesson } from '../../../../engine/exercises/lessons';
import type { Puzzle } from '../../../../engine/exercises/puzzle';
import type { NodeId } from '../../../../engine/game';
import type { ExerciseIntent } from '../../../../protocol/exercise';
import type { Finding } from '../../../analysis/exercises';
import type { Mistake } from '../../../analysis/review';
import type { DealtGame } from '../../../model/attempt';
import type { Par } from '../../../model/par';

/** A lesson, a puzzle or a mistake of the player's own: a position, a goal and a judge. It stores only its results. */
export interface Exercising {
  readonly subject: Subject;
  /** The try. While the subject is being prepared, something for the board to show. */
  readonly dealt: DealtGame;
  /** Differs from one subject to the next. It also picks the next puzzle. */
  readonly id: string;
  /** What the judge found at the cursor. Absent until it has answered. */
  readonly finding?: Finding;
  /** How often Hint was pressed in this position. */
  readonly hints: number;
  /** The wrong moves that a lesson has taken back, until a right one is made. */
  readonly slip?: { readonly node: NodeId; readonly count: number };
  /** How the first try ended, which is all that the records keep of a puzzle. */
  readonly firstTry?: 'solved' | 'failed';
  /** The puzzle that Next leads to, made ahead. */
  readonly ready?: Puzzle;
}

export type Subject =
  | { readonly kind: 'lesson'; readonly exercise: Lesson }
  | { readonly kind: 'puzzle'; readonly exercise: Puzzle; readonly origin: PuzzleOrigin }
  | {
      readonly kind: 'mistake';
      readonly source: DealtGame;
      readonly mistakes: readonly Mistake[];
      readonly index: number;
    }
  | Preparation;

type Preparation =
  | { readonly kind: 'making'; readonly number: number; readonly origin: PuzzleOrigin }
  | { readonly kind: 'reviewing'; readonly source: DealtGame; readonly par?: Par };

export interface PuzzleOrigin {
  readonly source: 'next' | 'daily' | 'number';
  /** The player's date when it was asked for. */
  readonly date: string;
}

export type ExerciseOpening =
  | { readonly kind: 'lessons' }
  /** Without a number, it is the next of the player's level. */
  | { readonly kind: 'puzzle' | 'dailyPuzzle'; readonly number?: number }
  /** The mistakes on the line to the cursor. A review that is open can supply them. */
  | {
      readonly kind: 'mistakes';
      readonly dealt: DealtGame;
      readonly par?: Par;
      readonly mistakes?: readonly Mistake[];
    };

export type ExerciseEvent =
  | ExerciseIntent
  | { readonly type: 'puzzleMade'; readonly puzzle: Puzzle }
  | { readonly type: 'mistakesFound'; readonly mistakes: readonly Mistake[] }
  | { readonly type: 'judged'; readonly finding: Finding }
  | { readonly type: 'solverFailed' };
