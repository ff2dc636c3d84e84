import type { NodeId } from '../engine/game';

export const MOST_NOTE_LENGTH = 2000;

/** Steps are named, not numbered, since keys can outrun the board. */
export const REVIEW_STEPS = ['first', 'previous', 'next', 'last', 'previousBranch', 'nextBranch', 'played'] as const;
export type ReviewStep = (typeof REVIEW_STEPS)[number];

export const REVIEW_REQUESTS = ['solverLine', 'askAgain'] as const;
export type ReviewRequest = (typeof REVIEW_REQUESTS)[number];

export type ReviewIntent = { readonly type: 'review' } & (
  | { readonly act: ReviewStep | ReviewRequest }
  /** `showMove` sets the position that a move was made from, and `goTo` a position of the line on show. */
  | { readonly act: 'showMove' | 'goTo'; readonly node: NodeId }
  | { readonly act: 'note'; readonly node: NodeId; readonly text: string }
);

/** `moves` is against the best known line. A cost that is not proved is an estimate, of which `least` is certain. */
export type Cost =
  | { readonly kind: 'fatal' }
  | { readonly kind: 'moves'; readonly moves: number; readonly least: number; readonly isProved: boolean };

export interface ReviewMove {
  readonly parent: NodeId;
  /** Of its first single-card move. */
  readonly number: number;
  /** The lead card, `7♣`, and the pile that it goes to. */
  readonly card: string;
  readonly to: string;
  /** `7♣ to free cell A` */
  readonly spoken: string;
  /** Only if it cost anything. */
  readonly cost?: Cost;
  /** How much longer than the deal's best known win the best one is after this move. Absent until it is known. */
  readonly loss?: number | 'lost';
  readonly isSolvers?: boolean;
  readonly note?: string;
}

export interface ReviewView {
  /** Tells one game's review from another's. */
  readonly id: string;
  /** Node n is `moves[n - 1]`. */
  readonly moves: readonly ReviewMove[];
  readonly cursor: NodeId;
  /** The ends of the line on show, and of the line that was played. */
  readonly tip: NodeId;
  readonly played: NodeId;
  /** The move that is explained, and takes a note. 0 for none. */
  readonly subject: NodeId;
  readonly explanation: Explanation;
  /** `Won in 91 moves`, and how that compares. */
  readonly outcome: string;
  readonly summary: string;
  /** The worst moves of the played line, in the order played. */
  readonly mistakes: readonly NodeId[];
  /** From 0 to 1, while the played line is being reviewed. */
  readonly progress?: number;
  readonly isBusy: boolean;
  readonly hasFailed: boolean;
  /** The name of the file that the review follows. */
  readonly file?: string;
}

export interface Explanation {
  readonly tone: 'plain' | 'good' | 'costly' | 'fatal';
  /** `Move 5: 4♣ to free cell A` */
  readonly title: string;
  readonly verdict: string;
  /** What a fatal move took away, or why the position is lost. */
  readonly reason?: string;
  /** `Better: 8♣ to column 2` */
  readonly better?: string;
  /** What is proved and what is estimated. */
  readonly basis?: string;
}
