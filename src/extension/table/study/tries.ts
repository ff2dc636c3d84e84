// The moves that a player tries.
import { type Action, isSameAction } from '../../../engine/action';
import { type Autoplay, automaticMoves } from '../../../engine/autoplay';
import { type FollowUp, childrenOf, nextNode, play, positionOf, turnAt } from '../../../engine/game';
import { explain } from '../../../engine/refusal';
import type { MoveIntent } from '../../../protocol/moves';
import { actionFor } from '../../model/moves';
import { betterThan } from './solverLine';
import { type Outcome, type Study, appraisalOf, showing, visit } from './study';

export function tryMove(study: Study, intent: MoveIntent, autoplay: Autoplay): Outcome {
  const action = actionFor(study.dealt.game, intent);
  return action.ok
    ? tryAction(study, action.value, knownFollowUp(study, action.value) ?? autoplay)
    : explain(action.error);
}

export function trySendingHome(study: Study): Outcome {
  const { game } = study.dealt;
  const [first, ...rest] = automaticMoves(game.rules, positionOf(game), 'all');
  return first ? tryAction(study, { ...first, count: 1 }, rest) : 'No card can go home';
}

function tryAction(study: Study, action: Action, followUp: FollowUp): Outcome {
  const played = play(study.dealt.game, action, followUp);
  if (!played.ok) return explain(played.error);
  const grown = showing(study, played.value);
  return showing(grown, visit(grown, played.value.cursor), 'last');
}

/** The better move, or one that the tree holds, is followed up as it is there, whatever the player's autoplay. */
function knownFollowUp(study: Study, action: Action): FollowUp | undefined {
  const { game } = study.dealt;
  const better = betterThan(appraisalOf(study), nextNode(game) ?? 0);
  if (better && isSameAction(better.action, action)) return better.followUp;
  const turns = childrenOf(game, game.cursor).map((child) => turnAt(game, child)!);
  return turns.find((turn) => isSameAction(turn.action, action))?.automatic;
}
