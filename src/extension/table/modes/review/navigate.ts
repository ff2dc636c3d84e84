// Moving about the tree without changing it.
import { type NodeId, childrenOf, pathTo, positionOf, redo, turnAt, undo } from '../../../../engine/game';
import { isWon } from '../../../../engine/position';
import type { ReviewStep } from '../../../../protocol/review';
import { costOf, costlyMoves } from '../../../analysis/review';
import { type Review, appraisalOf, showing, subjectOf, visit } from './state';

/** Sets the position that a move was made from, on that move's line. */
export function showMove(review: Review, node: NodeId): Review {
  return turnAt(review.dealt.game, node) ? showing(review, undo(visit(review, node))) : review;
}

export function goAlong(review: Review, node: NodeId): Review {
  const { game } = review.dealt;
  return pathTo(game, game.tip).includes(node) ? showing(review, { ...game, cursor: node }) : review;
}

export function takeStep(review: Review, step: ReviewStep): Review {
  const { game } = review.dealt;
  switch (step) {
    case 'first':
      return goAlong(review, 0);
    case 'last':
      return goAlong(review, game.tip);
    case 'previous':
      return showing(review, undo(game));
    case 'next':
      return showing(review, redo(game));
    case 'previousBranch':
    case 'nextBranch': {
      const subject = subjectOf(review);
      const choices = childrenOf(game, turnAt(game, subject)?.parent ?? 0);
      const other = choices.at((choices.indexOf(subject) + (step === 'nextBranch' ? 1 : -1)) % choices.length);
      return choices.length > 1 ? showMove(review, other!) : review;
    }
    case 'played': {
      const played = new Set(pathTo(game, review.played));
      const fork = pathTo(game).filter((node) => played.has(node));
      return showing(review, visit(review, fork.at(-1)!));
    }
  }
}

/** The move that lost the game on the way to the cursor, if one is known. */
export function fatalMoveBefore(review: Review): NodeId | undefined {
  const appraisal = appraisalOf(review);
  return pathTo(review.dealt.game).find((node) => costOf(appraisal, node)?.kind === 'fatal');
}

/** Waits for the end of the review, unless the fatal move is known: nothing is worse than that. */
export function goToWorst(review: Review): Review {
  const appraisal = appraisalOf(review);
  const [worst = 0] = costlyMoves(appraisal, review.played);
  if (review.progress !== undefined && costOf(appraisal, worst)?.kind !== 'fatal') return review;
  // A win without a mistake opens at the deal, since its end is an empty table.
  const isFlawless = worst === 0 && isWon(positionOf(review.dealt.game));
  return { ...(isFlawless ? goAlong(review, 0) : showMove(review, worst)), awaits: undefined };
}
