// The moves of a game that are worth trying again.
import type { Action } from '../../../engine/action';
import { type Game, type NodeId, pathTo, positionOf, turnAt } from '../../../engine/game';
import type { Move } from '../../../engine/move';
import type { Position } from '../../../engine/position';
import type { Cost } from '../../../protocol/review';
import type { Par } from '../../model/par';
import type { Ask } from '../solver';
import { type Appraisal, appraise, bestLine, costOf, mistakesOf } from './appraisal';
import { NO_FINDINGS } from './findings';
import { findFatalMove, reviewGame } from './review';

export interface Mistake {
  readonly node: NodeId;
  /** The position that the move was made in. */
  readonly position: Position;
  readonly played: Action;
  readonly cost: Cost;
  /** The best known win from that position. */
  readonly line: readonly Move[];
}

/** Reviews the line to the cursor, as far as is needed to know its mistakes. */
export async function findMistakes(ask: Ask, game: Game, par: Par | undefined): Promise<Mistake[]> {
  const fatal = mistakesToLearn(await findFatalMove(ask, appraise(game, NO_FINDINGS)), game.cursor);
  if (fatal[0]?.cost.kind === 'fatal') return fatal;
  return mistakesToLearn(appraise(game, await reviewGame(ask, game, par, () => undefined)), game.cursor);
}

/** The fatal move alone, since a move saved is no lesson in a lost game. Otherwise the worst few, in the order played. */
export function mistakesToLearn(appraisal: Appraisal, end: NodeId): Mistake[] {
  const { game } = appraisal;
  const fatal = pathTo(game, end).filter((node) => costOf(appraisal, node)?.kind === 'fatal');
  return (fatal.length > 0 ? fatal : mistakesOf(appraisal, end)).map((node) => {
    const { parent, action } = turnAt(game, node)!;
    const position = positionOf(game, parent);
    return { node, position, played: action, cost: costOf(appraisal, node)!, line: bestLine(appraisal, parent)! };
  });
}
