// The solver's moves in a game's tree: the one that was better, and a whole win as a branch.
import { type Game, type NodeId, goTo, movesOf, play, positionOf, turnAt } from '../../../engine/game';
import { aimOf } from '../../../engine/reasons/aim';
import { type Advice, advise } from '../advice';
import { type Book, emptyBook, withLine } from '../book';
import { type Appraisal, bestLine, costOf, weightOf } from './appraisal';

/** What the solver plays in place of a move that cost something. */
export function betterThan(appraisal: Appraisal, node: NodeId): Advice | undefined {
  const { game, worths } = appraisal;
  if (weightOf(costOf(appraisal, node)) === 0) return undefined;
  const { parent } = turnAt(game, node)!;
  const { via } = worths[parent]!;
  if (via === undefined) return advise(bookAt(appraisal, parent), positionOf(game, parent), 'safe');
  return adviceOf(appraisal, via);
}

/** A turn of the tree, with its aim on the best known win that goes through it. Nothing if no such win is known. */
export function adviceOf(appraisal: Appraisal, node: NodeId): Advice | undefined {
  const { game } = appraisal;
  const turn = turnAt(game, node);
  const rest = bestLine(appraisal, node);
  if (!turn || !rest) return undefined;
  const line = [...movesOf(turn), ...rest];
  const aim = aimOf(game.rules, positionOf(game, turn.parent), line, turn.action);
  return { action: turn.action, followUp: turn.automatic, aim, line };
}

/** The tree with the best known win from its cursor as the line on show. It branches where the lines really part. */
export function withBestLine(appraisal: Appraisal, from: Game): Game {
  let fork = from.cursor;
  for (let via: NodeId | undefined = fork; via !== undefined; via = appraisal.worths[fork]!.via) fork = via;
  const book = bookAt(appraisal, fork);
  for (let game = goTo(from, fork); ;) {
    const advice = advise(book, positionOf(game), 'safe');
    const played = advice && play(game, advice.action, advice.followUp);
    if (!played?.ok) return { ...game, cursor: from.cursor };
    game = played.value;
  }
}

function bookAt(appraisal: Appraisal, node: NodeId): Book {
  const { game } = appraisal;
  return withLine(emptyBook(game.rules), positionOf(game, node), bestLine(appraisal, node) ?? []);
}
