// A review is a document, a place in it, and what the solver has found. Only the document is stored.
import memoizeOne from 'memoize-one';
import { type Game, type NodeId, goTo, movesPlayed, nextNode, pathTo } from '../../../../engine/game';
import { formatMove } from '../../../../engine/notation';
import type { Fatal } from '../../../../engine/reasons/fatal';
import type { Loss } from '../../../../engine/reasons/loss';
import type { Advice } from '../../../analysis/advice';
import {
  type Appraisal,
  type Findings,
  type Mistake,
  appraise,
  betterThan,
  mistakesToLearn,
} from '../../../analysis/review';
import type { DealtGame } from '../../../model/attempt';
import type { Par } from '../../../model/par';
import type { FollowedFile, ReviewDocument } from '../../../model/review';

export interface Review extends ReviewDocument {
  /** The move that is explained: the one about to be made, or the one that the player has just made. */
  readonly about: 'next' | 'last';
  /** The one record of which text the board follows. */
  readonly file?: FollowedFile;
  /** The board then stays as it is, since the old places no longer match the text. */
  readonly fileFault?: 'broken' | 'missing';

  readonly par?: Par;
  readonly findings: Findings;
  /** By node: why its position is lost, and what its move took away. */
  readonly losses: ReadonlyMap<NodeId, Loss>;
  readonly fatals: ReadonlyMap<NodeId, Fatal>;
  /** From 0 to 1, until the played line is reviewed. */
  readonly progress?: number;
  readonly hasFailed: boolean;
  /** What to show once the solver has found it. Any step by the player ends the wait. */
  readonly awaits?: 'worstMove' | 'solverLine';
  readonly hasShownSolver: boolean;
}

/** The cursor plays no part, so a step along a line works nothing out again. */
const appraiseTree = memoizeOne(appraise, ([game, findings], [lastGame, lastFindings]) => {
  return game.turns === lastGame.turns && findings === lastFindings;
});
const betterIn = memoizeOne(betterThan);

export function appraisalOf({ dealt, findings }: Review): Appraisal {
  return appraiseTree(dealt.game, findings);
}

/** The move that is explained and takes a note. 0 in a game without a move. */
export function subjectOf({ dealt: { game }, about }: Review): NodeId {
  return (about === 'next' || game.cursor === 0 ? nextNode(game) : undefined) ?? game.cursor;
}

/** The move that is shown as better than the subject. */
export function betterOnShow(review: Review): Advice | undefined {
  return betterIn(appraisalOf(review), subjectOf(review));
}

/** Every change of position passes here. */
export function showing(review: Review, game: Game, about: Review['about'] = 'next'): Review {
  return { ...review, dealt: { ...review.dealt, game }, about, awaits: undefined };
}

/** The tree with its cursor on a node, and on the played line if that is where the node lies. */
export function visit({ dealt: { game }, played }: Review, node: NodeId): Game {
  return pathTo(game, played).includes(node) ? { ...game, cursor: node, tip: played } : goTo(game, node);
}

/** The same for the same moves, whatever their nodes. */
export function lineKey(game: Game, node: NodeId): string {
  return movesPlayed(game, node).map(formatMove).join('');
}

export function documentOf({ id, dealt, played, solverNodes }: Review): ReviewDocument {
  return { id, dealt, played, solverNodes };
}

/** The document to store, if a note or a branch has changed it. A followed text keeps its own. */
export function editedDocument(before: Review, review: Review): ReviewDocument | undefined {
  return !review.file && review.dealt.game.turns !== before.dealt.game.turns ? documentOf(review) : undefined;
}

/** For a file: the played line is the main one, and all else its branches. */
export function reviewToSave({ dealt, played }: ReviewDocument): DealtGame {
  return { ...dealt, game: { ...dealt.game, cursor: played, tip: played } };
}

/** Nothing until the played line is reviewed. */
export function mistakesIn(review: Review): Mistake[] | undefined {
  return review.progress === undefined ? mistakesToLearn(appraisalOf(review), review.played) : undefined;
}
