import { type NodeId, childrenOf, pathTo, redo, turnAt, undo } from '../../../engine/game';
import type { StudyStep } from '../../../protocol/study';
import { type Study, showing, subjectOf, visit } from './study';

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
