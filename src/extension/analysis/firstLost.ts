import { type Game, type NodeId, pathTo, positionOf } from '../../engine/game';
import type { Ask } from './solver';

/**
 * The first lost position on the way to the cursor, found by halving: whatever follows a lost position is lost.
 * `winnable` if the cursor's is not lost, and `unknown` if a position on the way cannot be decided.
 */
export async function firstLost(ask: Ask, game: Game, budget: number): Promise<NodeId | 'winnable' | 'unknown'> {
  const path = pathTo(game);
  let winnable = -1;
  let lost = path.length;
  for (let index = path.length - 1; lost - winnable > 1; index = Math.floor((winnable + lost) / 2)) {
    const { verdict } = await ask({ rules: game.rules, position: positionOf(game, path[index]), goal: 'any', budget });
    if (verdict === 'unknown') return verdict;
    if (verdict === 'winnable') winnable = index;
    else lost = index;
  }
  return path[lost] ?? 'winnable';
}
