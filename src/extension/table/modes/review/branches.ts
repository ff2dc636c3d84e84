// What adds to the document: a move that is tried, the solver's line, and a note.
import { range } from 'es-toolkit';
import { type Action, isSameAction } from '../../../../engine/action';
import { type Autoplay, automaticMoves } from '../../../../engine/autoplay';
import { type FollowUp, type NodeId, childrenOf, nextNode, play, positionOf, turnAt } from '../../../../engine/game';
import { isWon } from '../../../../engine/position';
import { intendedAction } from '../../../../protocol/intendedAction';
import type { MoveIntent } from '../../../../protocol/moves';
import { explain } from '../../../../words/refusals';
import { t } from '../../../../words/t';
import { withBestLine } from '../../../analysis/review';

import { writeNote } from '../../../model/review';
import { type Step, refuse } from '../mode';
import { type Review, appraisalOf, betterOnShow, gameOf, isLost, showing, subjectOf, visit } from './state';

export function tryMove(review: Review, intent: MoveIntent, autoplay: Autoplay): Step<Review> {
  const game = gameOf(review);
  const action = intendedAction({ rules: game.rules, position: positionOf(game) }, intent);
  if (!action.ok) return refuse(review, explain(action.error));
  return tryAction(review, action.value, knownFollowUp(review, action.value) ?? autoplay);
}

export function trySendingHome(review: Review): Step<Review> {
  const game = gameOf(review);
  const [first, ...rest] = automaticMoves(game.rules, positionOf(game), 'all');
  return first ? tryAction(review, { ...first, count: 1 }, rest) : refuse(review, t('No card can go home.'));
}

/** Puts the best known win from the cursor on show. If its first move is on show already, that move is made. */
export function showSolverLine(before: Review): Step<Review> {
  const review = { ...before, awaits: undefined };
  const game = gameOf(review);
  const appraisal = appraisalOf(review);
  const { best, least, isJudged } = appraisal.worths[game.cursor]!;
  if (isWon(positionOf(game))) return refuse(review, t('The game is won.'));
  if (least === Infinity || isLost(review, game.cursor)) return refuse(review, t('No win is left from here.'));
  if (!isJudged) return { state: { ...review, awaits: 'solverLine' } };
  if (best === Infinity) return refuse(review, t('The solver has found no win from here.'));
  const solved = withBestLine(appraisal, game);
  const first = nextNode(solved)!;
  const shown = showing(review, first === subjectOf(review) ? { ...solved, cursor: first } : solved);
  const solverNodes = [...review.document.solverNodes, ...range(game.turns.length + 1, solved.turns.length + 1)];
  return { state: { ...shown, document: { ...shown.document, solverNodes } } };
}

export function editNote(review: Review, node: NodeId, text: string): Step<Review> {
  const { document, file, author } = review;
  if (file) return refuse(review, t('Write notes in {file}.', { file: file.name }));
  if (!turnAt(gameOf(review), node)) return { state: review };
  // A note of nothing but spaces is no note.
  return { state: { ...review, document: writeNote(document, node, text.trim() && text, author), awaits: undefined } };
}

function tryAction(review: Review, action: Action, followUp: FollowUp): Step<Review> {
  const played = play(gameOf(review), action, followUp);
  if (!played.ok) return refuse(review, explain(played.error));
  const grown = showing(review, played.value);
  return { state: showing(grown, visit(grown, played.value.cursor), 'last') };
}

/** The better move, or one that the tree holds, sends home the cards that it does there, whatever autoplay is set to. */
function knownFollowUp(review: Review, action: Action): FollowUp | undefined {
  const game = gameOf(review);
  const better = subjectOf(review) === game.cursor ? undefined : betterOnShow(review);
  if (better && isSameAction(better.action, action)) return better.followUp;
  const turns = childrenOf(game, game.cursor).map((child) => turnAt(game, child)!);
  return turns.find((turn) => isSameAction(turn.action, action))?.automatic;
}
