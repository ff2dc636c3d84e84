// A review is a document, a place in it, and what the solver has found. Only the document is stored.
import memoizeOne from 'memoize-one';
import { type Game, type NodeId, goTo, isOnLine, nextNode } from '../../../../engine/game';
import type { Loss } from '../../../../engine/reasons/loss';
import type { Halt, Measure, ReviewIntent } from '../../../../protocol/review';
import type { Advice } from '../../../analysis/advice';
import {
  type Appraisal,
  type Assessment,
  type Findings,
  type Story,
  type TurningPoint,
  appraise,
  betterThan,
} from '../../../analysis/review';
import type { DealtGame } from '../../../model/attempt';
import type { Par } from '../../../model/par';
import type { ReviewDocument } from '../../../model/review';

export interface Review {
  readonly document: ReviewDocument;
  /** The document as it was opened. The bookmark holds this one, since the store has every later change. */
  readonly opened: ReviewDocument;
  /** Tells the notes that are written in this sitting from those of any other. */
  readonly author: string;
  /** The ends of the lines that the player went back from during the game. */
  readonly takenBack: readonly NodeId[];
  readonly file?: FollowedFile;
  /** The board then stays as it is. `gone` is a file that was deleted or closed. */
  readonly fileFault?: 'broken' | 'gone';

  /** The move that is explained: the one about to be made, or the one that the player has just made. */
  readonly about: 'next' | 'last';
  readonly measure: Measure;
  /** What to show once the solver has found it. Any step by the player ends the wait. */
  readonly awaits?: 'mainMoment' | 'solverLine';
  readonly halt?: Halt;

  readonly story: Story;
  readonly isStoryComplete: boolean;
  /** By node, for the moves that are not on the played line. */
  readonly assessments: ReadonlyMap<NodeId, Assessment>;
  /** By node: why its position is lost. */
  readonly losses: ReadonlyMap<NodeId, Loss>;
  readonly par?: Par;
  /** Short wins, for the costs and for the solver's line. */
  readonly findings: Findings;
  /** From 0 to 1, until the costs of the played line are known. They are searched only while the measure is par. */
  readonly costProgress?: number;
}

/** The text that a review follows. It holds the notes, so nothing of such a review is stored. */
export interface FollowedFile {
  readonly uri: string;
  readonly name: string;
  /** The label of the reading that the player chose, where the text has several. */
  readonly reading: string;
  /** A hash of the moves and notes that the text held when it was last read. */
  readonly fingerprint: number;
}

export type ReviewEvent =
  | ReviewIntent
  /** What the followed text holds, and the node at its cursor. */
  | { readonly type: 'text'; readonly dealt: DealtGame; readonly node?: NodeId }
  | { readonly type: 'textFault'; readonly fault: Review['fileFault'] }
  | { readonly type: 'textRenamed'; readonly uri: string; readonly name: string }
  | { readonly type: 'told'; readonly story: Story; readonly isComplete: boolean }
  | { readonly type: 'assessed'; readonly node: NodeId; readonly assessment: Assessment }
  | { readonly type: 'lossExplained'; readonly node: NodeId; readonly loss: Loss }
  /** The last report has no `progress`. */
  | { readonly type: 'costsFound'; readonly findings: Findings; readonly progress?: number }
  | { readonly type: 'examined'; readonly findings: Findings }
  | { readonly type: 'solverFailed' };

export function gameOf({ document }: Review): Game {
  return document.dealt.game;
}

/** The move that is explained and takes a note. 0 in a game without a move. */
export const subjectOf = memoizeOne((review: Review): NodeId => {
  const game = gameOf(review);
  return (review.about === 'next' || game.cursor === 0 ? nextNode(game) : undefined) ?? game.cursor;
});

export function isPlayed(review: Review, node: NodeId): boolean {
  return isOnLine(gameOf(review), node, review.document.played);
}

export function isSolvers({ document }: Review, node: NodeId): boolean {
  return document.solverNodes.includes(node);
}

/** Every change of position passes here. */
export function showing(review: Review, game: Game, about: Review['about'] = 'next'): Review {
  const { document } = review;
  return { ...review, document: { ...document, dealt: { ...document.dealt, game } }, about, awaits: undefined };
}

/** The tree with its cursor on a node. For a node of the played line, that line is the one on show. */
export function visit(review: Review, node: NodeId): Game {
  const game = gameOf(review);
  return isPlayed(review, node) ? { ...game, cursor: node, tip: review.document.played } : goTo(game, node);
}

// What the solver has found.

/** The cursor plays no part in an appraisal, so a step along a line does not repeat it. */
const appraiseTree = memoizeOne(appraise, ([game, findings], [lastGame, lastFindings]) => {
  return game.turns === lastGame.turns && findings === lastFindings;
});
const shorterMoveIn = memoizeOne(betterThan);

export function appraisalOf(review: Review): Appraisal {
  return appraiseTree(gameOf(review), review.findings);
}

/** One of the story's, or a tried move that is as bad. */
export function turningPointAt({ story, assessments }: Review, node: NodeId): TurningPoint | undefined {
  const assessment = assessments.get(node);
  if (assessment?.kind === 'turningPoint') return assessment.point;
  return story.turningPoints.find((point) => point.node === node);
}

/** The first position on the way to a node that is known to be lost. */
export function lostOnTheWayTo(review: Review, end: NodeId): NodeId | undefined {
  const { story, assessments } = review;
  const judged = [...story.turningPoints.map(({ node }) => node), ...assessments.keys()];
  const lost = judged.filter((node) => assessments.get(node)?.kind === 'lost' || turningPointAt(review, node)?.isFatal);
  if (story.lostFrom !== undefined) lost.push(story.lostFrom);
  return lost.sort((one, other) => one - other).find((node) => isOnLine(gameOf(review), node, end));
}

export function isLost(review: Review, node: NodeId): boolean {
  return lostOnTheWayTo(review, node) !== undefined;
}

/** The move that is shown as better than the subject. Against par it is the one that wins soonest. */
export function betterOnShow(review: Review): Advice | undefined {
  const subject = subjectOf(review);
  const point = turningPointAt(review, subject);
  if (review.measure === 'chances' || isLost(review, subject)) return point?.better;
  return shorterMoveIn(appraisalOf(review), subject);
}

// What leaves a review.

/** For a file: the played line is the main one, and all else its branches. */
export function reviewToSave({ document: { dealt, played } }: Review): DealtGame {
  return { ...dealt, game: { ...dealt.game, cursor: played, tip: played } };
}

/** For Learn from Mistakes: the game without what was tried in its review, and its turning points once all are known. */
export function mistakesIn(review: Review): { dealt: DealtGame; points?: readonly TurningPoint[] } {
  const dealt = reviewToSave(review);
  const turns = dealt.game.turns.slice(0, Math.max(dealt.game.tip, ...review.takenBack));
  const points = review.isStoryComplete ? review.story.turningPoints : undefined;
  return { dealt: { ...dealt, game: { ...dealt.game, turns } }, points };
}
