// What adds to the document: a move that is tried, the solver's line, and a note.
import { type Action, isSameAction } from '../../../../engine/action';
import { type Autoplay, automaticMoves } from '../../../../engine/autoplay';
import {
  type FollowUp,
  type NodeId,
  childrenOf,
  nextNode,
  play,
  positionOf,
  turnAt,
  withNote,
} from '../../../../engine/game';
import { isWon } from '../../../../engine/position';
import type { MoveIntent } from '../../../../protocol/moves';
import { explain } from '../../../../words/refusals';
import { t } from '../../../../words/t';
import { betterThan, withBestLine } from '../../../analysis/review';
import { actionFor } from '../../../model/moves';
import { type Step, refuse } from '../mode';
import { type Review, appraisalOf, showing, subjectOf, visit } from './state';

export function tryMove(review: Review, intent: MoveIntent, autoplay: Autoplay): Step<Review> {
  const action = actionFor(review.dealt.game, intent);
  if (!action.ok) return refuse(review, explain(action.error));
  return tryAction(review, action.value, knownFollowUp(review, action.value) ?? autoplay);
}

export function trySendingHome(review: Review): Step<Review> {
  const { game } = review.dealt;
  const [first, ...rest] = automaticMoves(game.rules, positionOf(game), 'all');
  return first ? tryAction(review, { ...first, count: 1 }, rest) : refuse(review, t('No card can go home'));
}

/** Puts the best known win from the cursor on show. Where its first move is on show already, that move is made. */
export function showSolverLine(before: Review): Step<Review> {
  const review = { ...before, awaits: undefined };
  const { game } = review.dealt;
  const appraisal = appraisalOf(review);
  const { best, least, isJudged } = appraisal.worths[game.cursor]!;
  if (isWon(positionOf(game))) return refuse(review, t('The game is won'));
  if (least === Infinity) return refuse(review, t('No win is left from here: go back to before the fatal move'));
  if (!isJudged) return { state: { ...review, awaits: 'solverLine' } };
  if (best === Infinity) return refuse(review, t('The solver has found no win from here'));
  const solved = withBestLine(appraisal, game);
  const added = solved.turns.slice(game.turns.length).map((_, index) => game.turns.length + index + 1);
  const first = nextNode(solved)!;
  const shown = showing(review, first === subjectOf(review) ? { ...solved, cursor: first } : solved);
  return { state: { ...shown, solverNodes: [...review.solverNodes, ...added], hasShownSolver: true } };
}

export function writeNote(review: Review, node: NodeId, text: string): Step<Review> {
  const { dealt, file } = review;
  if (file) return refuse(review, t('Write notes in {file}', { file: file.name }));
  return {
    state: { ...review, dealt: { ...dealt, game: withNote(dealt.game, node, text.trim()) }, awaits: undefined },
  };
}

function tryAction(review: Review, action: Action, followUp: FollowUp): Step<Review> {
  const played = play(review.dealt.game, action, followUp);
  if (!played.ok) return refuse(review, explain(played.error));
  const grown = showing(review, played.value);
  return { state: showing(grown, visit(grown, played.value.cursor), 'last') };
}

/** The better move, or one that the tree holds, is followed up as it is there, whatever the player's autoplay. */
function knownFollowUp(review: Review, action: Action): FollowUp | undefined {
  const { game } = review.dealt;
  const better = betterThan(appraisalOf(review), nextNode(game) ?? 0);
  if (better && isSameAction(better.action, action)) return better.followUp;
  const turns = childrenOf(game, game.cursor).map((child) => turnAt(game, child)!);
  return turns.find((turn) => isSameAction(turn.action, action))?.automatic;
}
