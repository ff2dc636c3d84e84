import type { NodeId } from '../engine/game';

/** As long as a whole game's text may be, so that any note which a file holds can be edited. */
export const MOST_NOTE_LENGTH = 2 ** 20;

/** Steps are named, not numbered, since keys can arrive faster than the board is drawn. */
export const REVIEW_STEPS = ['first', 'previous', 'next', 'last', 'previousBranch', 'nextBranch', 'played'] as const;
export type ReviewStep = (typeof REVIEW_STEPS)[number];

/** `analyse` starts the solver where it has failed or is held back. `stay` cancels a jump that waits for the solver. */
export const REVIEW_REQUESTS = ['solverLine', 'analyse', 'stay', 'switchMeasure'] as const;
export type ReviewRequest = (typeof REVIEW_REQUESTS)[number];

export type ReviewIntent = { readonly type: 'review' } & (
  | { readonly act: ReviewStep | ReviewRequest }
  /** `showMove` shows the position that a move was made from, and `goTo` the position after it. */
  | { readonly act: 'showMove' | 'goTo'; readonly node: NodeId }
  | { readonly act: 'note'; readonly node: NodeId; readonly text: string }
);

/** What moves are judged by: the estimated chances of winning, or the length of the best known win. */
export type Measure = 'chances' | 'par';

/** `moves` is against the best known line. A cost that is not proved is an estimate, of which `least` is certain. */
export type Cost =
  | { readonly kind: 'fatal' }
  | { readonly kind: 'moves'; readonly moves: number; readonly least: number; readonly isProved: boolean };

/** What stands out about a move. `before` and `after` are estimated chances, from 0 to 1. */
export type Mark = Cost | { readonly kind: 'fall' | 'rise'; readonly before: number; readonly after: number };

export interface ReviewMove {
  readonly parent: NodeId;
  /** Of its first single-card move. */
  readonly number: number;
  /** `7♣ → 8♦` */
  readonly label: string;
  /** `7♣ to column 2` */
  readonly spoken: string;
  readonly note?: string;
}

/** The played line. A `turn` counts the turns from the deal. */
export interface Chart {
  /** Chances from 0 to 1, or moves wasted so far. A long game has a point only every few turns. */
  readonly points: readonly { readonly turn: number; readonly value: number }[];
  /** The first turn whose position is proved lost. */
  readonly lostFrom?: number;
}

export interface ReviewView {
  /** Tells one game's review from another's. */
  readonly id: string;
  /** Node n is `moves[n - 1]`. */
  readonly moves: readonly ReviewMove[];
  readonly solverNodes: readonly NodeId[];
  readonly cursor: NodeId;
  /** The ends of the line on show, and of the line that was played. */
  readonly tip: NodeId;
  readonly played: NodeId;
  /** The move that is explained, and takes a note. 0 for none. */
  readonly subject: NodeId;

  readonly measure: Measure;
  readonly chart: Chart;
  readonly marks: Readonly<Record<NodeId, Mark | undefined>>;
  /** The few marked moves that matter most, in the order played. */
  readonly highlights: readonly NodeId[];
  readonly explanation: Explanation;
  /** `Won in 91 moves` */
  readonly outcome: string;
  /** What to say where there are no highlights. */
  readonly summary: string;
  /** There are turning points for Learn from Mistakes. */
  readonly canLearn: boolean;
  readonly isBusy: boolean;
  /** From 0 to 1, while the costs are worked out. */
  readonly progress?: number;
  /** Why the solver is not at work. The request `analyse` starts it. */
  readonly halt?: Halt;
  /** For a review of a text in the editor: whether the board follows it. Such a review takes no notes. */
  readonly following?: { readonly text: string; readonly isFault: boolean };
}

/** `wouldAssist`: the deal under review is that of the player's own clean game, which the analysis would make assisted. */
export type Halt = 'failed' | 'wouldAssist';

export interface Explanation {
  readonly tone: 'plain' | 'good' | 'warn' | 'bad';
  /** `Move 5: 4♣ to free cell A` */
  readonly title: string;
  readonly verdict: string;
  /** Whether the verdict is proved or estimated. */
  readonly basis?: string;
  /** How the move differs from the better one, or what makes it good. */
  readonly reason?: string;
  /** `Better: 8♣ to column 2` */
  readonly better?: string;
  /** Why the game is lost. */
  readonly loss?: string;
}
