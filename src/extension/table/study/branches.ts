// What adds to the document: a move that is tried, the solver's line, and a note.
import { type Action, isSameAction } from '../../../engine/action';
import { type Autoplay, automaticMoves } from '../../../engine/autoplay';
import {
  type FollowUp,
  type NodeId,
  childrenOf,
  nextNode,
  play,
  positionOf,
  turnAt,
  withNote,
} from '../../../engine/game';
import { isWon } from '../../../engine/position';
import type { MoveIntent } from '../../../protocol/moves';
import { explain } from '../../../words/refusals';
import { t } from '../../../words/t';
import { betterThan, withBestLine } from '../../analysis/review';
import { actionFor } from '../../model/moves';
import { type Step, refuse } from '../common/mode';
import { type Study, appraisalOf, showing, subjectOf, visit } from './state';

export function tryMove(study: Study, intent: MoveIntent, autoplay: Autoplay): Step<Study> {
  const action = actionFor(study.dealt.game, intent);
  if (!action.ok) return refuse(study, explain(action.error));
  return tryAction(study, action.value, knownFollowUp(study, action.value) ?? autoplay);
}

export function trySendingHome(study: Study): Step<Study> {
  const { game } = study.dealt;
  const [first, ...rest] = automaticMoves(game.rules, positionOf(game), 'all');
  return first ? tryAction(study, { ...first, count: 1 }, rest) : refuse(study, t('No card can go home'));
}

/** Puts the best known win from the cursor on show. Where its first move is on show already, that move is made. */
export function showSolverLine(before: Study): Step<Study> {
  const study = { ...before, awaits: undefined };
  const { game } = study.dealt;
  const appraisal = appraisalOf(study);
  const { best, least, isJudged } = appraisal.worths[game.cursor]!;
  if (isWon(positionOf(game))) return refuse(study, t('The game is won'));
  if (least === Infinity) return refuse(study, t('No win is left from here: go back to before the fatal move'));
  if (!isJudged) return { state: { ...study, awaits: 'solverLine' } };
  if (best === Infinity) return refuse(study, t('The solver has found no win from here'));
  const solved = withBestLine(appraisal, game);
  const added = solved.turns.slice(game.turns.length).map((_, index) => game.turns.length + index + 1);
  const first = nextNode(solved)!;
  const shown = showing(study, first === subjectOf(study) ? { ...solved, cursor: first } : solved);
  return { state: { ...shown, solverNodes: [...study.solverNodes, ...added], hasShownSolver: true } };
}

export function writeNote(study: Study, node: NodeId, text: string): Step<Study> {
  const { dealt, file } = study;
  if (file) return refuse(study, t('Write notes in {file}', { file: file.name }));
  return { state: { ...study, dealt: { ...dealt, game: withNote(dealt.game, node, text.trim()) }, awaits: undefined } };
}

function tryAction(study: Study, action: Action, followUp: FollowUp): Step<Study> {
  const played = play(study.dealt.game, action, followUp);
  if (!played.ok) return refuse(study, explain(played.error));
  const grown = showing(study, played.value);
  return { state: showing(grown, visit(grown, played.value.cursor), 'last') };
}

/** The better move, or one that the tree holds, is followed up as it is there, whatever the player's autoplay. */
function knownFollowUp(study: Study, action: Action): FollowUp | undefined {
  const { game } = study.dealt;
  const better = betterThan(appraisalOf(study), nextNode(game) ?? 0);
  if (better && isSameAction(better.action, action)) return better.followUp;
  const turns = childrenOf(game, game.cursor).map((child) => turnAt(game, child)!);
  return turns.find((turn) => isSameAction(turn.action, action))?.automatic;
}
