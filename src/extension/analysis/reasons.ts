// The reasons that need the worker, and how they are drawn.
import { isSafeHome } from '../../engine/autoplay';
import { type Game, type NodeId, movesOf, positionOf, turnAt } from '../../engine/game';
import { type Position, topCard } from '../../engine/position';
import { type Fatal, type Taken, takenBy } from '../../engine/reasons/fatal';
import { FEW_MOVES, type Loss } from '../../engine/reasons/loss';
import { trace } from '../../engine/reasons/trace';
import { BUDGETS } from '../../engine/solver/budgets';
import type { Pointer } from '../../protocol/moves';
import type { Ask } from './solver';
import type { Perform } from './tasks';

/** For the turn that led from a position that could be won to one that cannot. */
export async function whyFatal(
  { ask, perform }: { readonly ask: Ask; readonly perform: Perform },
  game: Game,
  node: NodeId,
): Promise<Fatal> {
  const loss = await perform('loss', { rules: game.rules, position: positionOf(game, node) });
  return { taken: await takenByTurn(ask, game, node), loss };
}

/** Arrows for the moves that are left, if they are few. */
export function movesLeft(position: Position, { left }: Loss): Pointer[] {
  if (left.length > FEW_MOVES) return [];
  return left.map(({ from, to }) => ({ kind: 'played', card: topCard(position, from)!, from, to }));
}

/** Autoplay can be set to send home cards that are still needed, and then the player's own move may be blameless. */
async function takenByTurn(ask: Ask, game: Game, node: NodeId): Promise<Taken> {
  const { rules } = game;
  const turn = turnAt(game, node)!;
  const start = positionOf(game, turn.parent);
  const automatic = trace(rules, start, movesOf(turn)).slice(turn.moves.length);
  for (const { from, to, card, before } of automatic.reverse()) {
    if (isSafeHome(rules, before, card)) continue;
    const { verdict } = await ask({ rules, position: before, goal: 'any', budget: BUDGETS.outlook });
    if (verdict === 'winnable') return takenBy(rules, before, { from, to, count: 1 }, true);
  }
  return takenBy(rules, start, turn.action);
}
