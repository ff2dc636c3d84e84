// The reasons that need the worker, and how they are drawn.
import { type Game, type NodeId, positionOf } from '../../engine/game';
import { type Position, topCard } from '../../engine/position';
import type { Fatal } from '../../engine/reasons/fatal';
import { FEW_MOVES, type Loss } from '../../engine/reasons/loss';
import type { Pointer } from '../../protocol/moves';
import { Estimator } from './review/chances';
import { type Tools, fatalPoint } from './review/turningPoint';

/** For the turn that led from a position that could be won to one that cannot. The review gives the same reason. */
export async function whyFatal(tools: Tools, game: Game, node: NodeId): Promise<Fatal> {
  const loss = await tools.perform('loss', { rules: game.rules, position: positionOf(game, node) });
  const point = await fatalPoint(tools, new Estimator(tools.perform, game.rules), game, node);
  return { difference: point?.difference ?? { cause: 'subtle' }, loss };
}

/** Arrows for the moves that are left, if they are few. */
export function movesLeft(position: Position, { left }: Loss): Pointer[] {
  if (left.length > FEW_MOVES) return [];
  return left.map(({ from, to }) => ({ kind: 'played', card: topCard(position, from)!, from, to }));
}
