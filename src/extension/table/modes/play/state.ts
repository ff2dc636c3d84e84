import type { Action } from '../../../../engine/action';
import type { NodeId } from '../../../../engine/game';
import type { Position } from '../../../../engine/position';
import type { Fatal } from '../../../../engine/reasons/fatal';
import type { Loss } from '../../../../engine/reasons/loss';
import type { Answer, Progress } from '../../../../engine/solver/answer';
import type { Difficulty } from '../../../../protocol';
import type { Advice } from '../../../analysis/advice';
import { type Book, emptyBook } from '../../../analysis/book';
import type { Attempt } from '../../../model/attempt';
import type { Par } from '../../../model/par';

/** The player's own game, with what the solver has found out about it. */
export interface Play {
  readonly attempt: Attempt;
  readonly analysis: DealAnalysis;
  readonly coaching: Coaching;
  readonly proof?: Proof;
}

/** It holds for every attempt at the deal. */
export interface DealAnalysis {
  readonly book: Book;
  /** The best line found by anyone. It is not shown or used until `parSearch` is done. */
  readonly par?: Par;
  readonly parSearch: 'due' | 'done' | 'failed';
  /** A first figure, shown until `parSearch` is done. It earns no medal and is never stored. */
  readonly parEstimate?: number;
  /** The par that the player's own line has replaced. */
  readonly beatenPar?: number;
  /** Null once it is known that there is no grade. */
  readonly difficulty?: Difficulty | null;
}

/** What the player has asked or been told about the position on the table. It goes when the position does. */
export interface Coaching {
  readonly hint?: Advice & { readonly isRevealed: boolean };
  /** Presses of Hint that are not yet answered. */
  readonly hintsAsked: number;
  /** A risky move that the guide has held back once. */
  readonly warnedOf?: Action;
  /** The player has asked whether the game can still be won, and waits for the answer. */
  readonly isOutlookAsked?: boolean;
  readonly isBackAsked?: boolean;
  readonly loss?: Loss;
  /** The move from here that lost the game, after Back to Last Winnable Position. */
  readonly fatal?: Fatal & { readonly node: NodeId };
  readonly hasSolverFailed?: boolean;
}

export interface Proof {
  readonly status: 'running' | 'done' | 'cancelled' | 'failed';
  readonly progress?: Progress;
}

export type PlayEvent =
  /** A par that was stored is final, as is the solver's answer. */
  | { readonly type: 'parFound'; readonly found: Par | Answer | 'failed' }
  | { readonly type: 'parEstimated'; readonly moves: number }
  | { readonly type: 'graded'; readonly difficulty: Difficulty | null }
  | {
      readonly type: 'outlookFound' | 'verdictFound' | 'hintLineFound';
      readonly position: Position;
      readonly answer: Answer;
    }
  | { readonly type: 'lossExplained'; readonly loss: Loss }
  | { readonly type: 'fatalMoveFound'; readonly fatal: Coaching['fatal'] | 'winnable' | 'unknown' | 'lostFromStart' }
  | { readonly type: 'canIWin' | 'solverFailed' }
  | ({ readonly type: 'proof' } & Proof);

export const NO_COACHING: Coaching = { hintsAsked: 0 };

export function newPlay(attempt: Attempt, analysis?: DealAnalysis): Play {
  return {
    attempt,
    analysis: analysis ?? { book: emptyBook(attempt.game.rules), parSearch: 'due' },
    coaching: NO_COACHING,
  };
}

export function withAnalysis(play: Play, change: Partial<DealAnalysis>): Play {
  return { ...play, analysis: { ...play.analysis, ...change } };
}

export function withCoaching(play: Play, change: Partial<Coaching>): Play {
  return { ...play, coaching: { ...play.coaching, ...change } };
}

/** Whether the player waits for an answer from the solver. */
export function hasQuestions({ coaching }: Play): boolean {
  return coaching.hintsAsked > 0 || coaching.isBackAsked === true || coaching.isOutlookAsked === true;
}

export function withoutQuestions(play: Play): Play {
  return withCoaching(play, { hintsAsked: 0, isBackAsked: false, isOutlookAsked: false });
}
