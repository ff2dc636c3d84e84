// The solver's moves: the one that was better, and its whole line as a branch.
import { type Game, type NodeId, goTo, nextNode, play, positionOf, turnAt } from '../../../engine/game';
import { isWon } from '../../../engine/position';
import { type Advice, advise } from '../../analysis/advice';
import { type Book, emptyBook, withLine } from '../../analysis/book';
import { type Appraisal, bestLine, costOf, weightOf } from '../../analysis/review';
import { type Outcome, type Study, appraisalOf, showing, subjectOf } from './study';

/** What the solver plays in place of a move that cost something. */
export function betterThan(appraisal: Appraisal, node: NodeId): Advice | undefined {
  const { game, worths } = appraisal;
  if (weightOf(costOf(appraisal, node)) === 0) return undefined;
  const { parent } = turnAt(game, node)!;
  const known = turnAt(game, worths[parent]!.via ?? 0);
  if (known) return { action: known.action, followUp: known.automatic };
  return advise(bookAt(appraisal, parent), positionOf(game, parent), 'safe');
}

/** The better move that the player is being shown. A lesson keeps it back until its task is answered. */
export function betterOnShow(study: Study): Advice | undefined {
  const isKeptBack = study.lesson !== undefined && study.lesson.phase !== 'answered';
  return isKeptBack ? undefined : betterThan(appraisalOf(study), subjectOf(study));
}

/** Puts the best known win from the cursor on show. Where its first move is on show already, that move is made. */
export function showSolverLine(study: Study): Outcome {
  const [{ game }, appraisal] = [study.dealt, appraisalOf(study)];
  const { best, least, isJudged } = appraisal.worths[game.cursor]!;
  if (isWon(positionOf(game))) return 'This game is won';
  if (least === Infinity) return 'No win is left from here: go back to before the fatal move';
  if (!isJudged) return { ...study, awaitsWorst: false, awaitsLine: true };
  if (best === Infinity) return 'The solver has found no win from here';
  const solved = { ...withBestLine(appraisal, game), cursor: game.cursor };
  const added = solved.turns.slice(game.turns.length).map((_, index) => game.turns.length + index + 1);
  const first = nextNode(solved)!;
  return {
    ...showing(study, first === subjectOf(study) ? { ...solved, cursor: first } : solved),
    solverNodes: new Set([...study.solverNodes, ...added]),
    hasShownSolver: true,
  };
}

/** It keeps to the tree for as long as that is as good, so a branch starts where the lines really part. */
function withBestLine(appraisal: Appraisal, from: Game): Game {
  let fork = from.cursor;
  for (let via: NodeId | undefined = fork; via !== undefined; via = appraisal.worths[fork]!.via) fork = via;
  const book = bookAt(appraisal, fork);
  for (let game = goTo(from, fork); ;) {
    const advice = advise(book, positionOf(game), 'safe');
    const played = advice && play(game, advice.action, advice.followUp);
    if (!played?.ok) return game;
    game = played.value;
  }
}

function bookAt(appraisal: Appraisal, node: NodeId): Book {
  const { game } = appraisal;
  return withLine(emptyBook(game.rules), positionOf(game, node), bestLine(appraisal, node) ?? []);
}
