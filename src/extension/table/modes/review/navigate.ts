// Moving about the tree without changing it.
import { maxBy } from 'es-toolkit';
import { type NodeId, childrenOf, forkOf, positionOf, redo, turnAt, undo } from '../../../../engine/game';
import { isWon } from '../../../../engine/position';
import type { ReviewStep } from '../../../../protocol/review';
import { type Review, gameOf, isPlayed, showing, subjectOf, visit } from './state';

/** Shows the position that a move was made from, on that move's line. */
export function showMove(review: Review, node: NodeId): Review {
  return turnAt(gameOf(review), node) ? showing(review, undo(visit(review, node))) : review;
}

export function showPosition(review: Review, node: NodeId): Review {
  return node <= gameOf(review).turns.length ? showing(review, visit(review, node)) : review;
}

export function takeStep(review: Review, step: ReviewStep): Review {
  const game = gameOf(review);
  switch (step) {
    case 'first':
      return showing(review, { ...game, cursor: 0 });
    case 'last':
      return showing(review, { ...game, cursor: game.tip });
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
    case 'played':
      return showPosition(review, forkOf(game, game.cursor, review.document.played));
  }
}

/**
 * Goes to the move that says most about the game: the one that lost it, else the largest fall in the chances, else
 * the hard move. Only the first of these is certain before the story is complete, so the others wait for that.
 */
export function showMainMoment(review: Review): Review {
  const { turningPoints, hardMove } = review.story;
  const fatal = turningPoints.find(({ node, isFatal }) => isFatal && isPlayed(review, node));
  if (!fatal && !review.isStoryComplete) return review;
  const main =
    fatal ?? maxBy(turningPoints, ({ isFatal, before, after }) => (isFatal ? 1 : before - after)) ?? hardMove;
  if (main) return showMove(review, main.node);
  // The end of a win is an empty table, so it opens at the deal.
  return isWon(positionOf(gameOf(review))) ? showPosition(review, 0) : { ...review, awaits: undefined };
}
