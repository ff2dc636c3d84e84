// Moving about the tree without changing it.
import { type NodeId, childrenOf, pathTo, positionOf, redo, turnAt, undo } from '../../../engine/game';
import { isWon } from '../../../engine/position';
import type { StudyStep } from '../../../protocol/study';
import { costOf, costlyMoves } from '../../analysis/review';
import { type Study, appraisalOf, showing, subjectOf, visit } from './state';

/** Sets the position that a move was made from, on that move's line. */
export function showMove(study: Study, node: NodeId): Study {
  return turnAt(study.dealt.game, node) ? showing(study, undo(visit(study, node))) : study;
}

export function goAlong(study: Study, node: NodeId): Study {
  const { game } = study.dealt;
  return pathTo(game, game.tip).includes(node) ? showing(study, { ...game, cursor: node }) : study;
}

export function takeStep(study: Study, step: StudyStep): Study {
  const { game } = study.dealt;
  switch (step) {
    case 'first':
      return goAlong(study, 0);
    case 'last':
      return goAlong(study, game.tip);
    case 'previous':
      return showing(study, undo(game));
    case 'next':
      return showing(study, redo(game));
    case 'previousBranch':
    case 'nextBranch': {
      const subject = subjectOf(study);
      const choices = childrenOf(game, turnAt(game, subject)?.parent ?? 0);
      const other = choices.at((choices.indexOf(subject) + (step === 'nextBranch' ? 1 : -1)) % choices.length);
      return choices.length > 1 ? showMove(study, other!) : study;
    }
    case 'played': {
      const played = new Set(pathTo(game, study.played));
      const fork = pathTo(game).filter((node) => played.has(node));
      return showing(study, visit(study, fork.at(-1)!));
    }
  }
}

/** The move that lost the game on the way to the cursor, if one is known. */
export function fatalMoveBefore(study: Study): NodeId | undefined {
  const appraisal = appraisalOf(study);
  return pathTo(study.dealt.game).find((node) => costOf(appraisal, node)?.kind === 'fatal');
}

/** Waits for the end of the review, unless the fatal move is known: nothing is worse than that. */
export function goToWorst(study: Study): Study {
  const appraisal = appraisalOf(study);
  const [worst = 0] = costlyMoves(appraisal, study.played);
  if (study.progress !== undefined && costOf(appraisal, worst)?.kind !== 'fatal') return study;
  // A win without a mistake opens at the deal, since its end is an empty table.
  const isFlawless = worst === 0 && isWon(positionOf(study.dealt.game));
  return { ...(isFlawless ? goAlong(study, 0) : showMove(study, worst)), awaits: undefined };
}
