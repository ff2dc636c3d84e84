// The reasons that need the worker, and how they are drawn.
import { isSafeHome } from '../../engine/autoplay';
import { type Game, type NodeId, type Turn, movesOf, positionOf, turnAt } from '../../engine/game';
import { type Position, topCard } from '../../engine/position';
import { type BetterMove, type Difference, differenceOf } from '../../engine/reasons/difference';
import type { Fatal } from '../../engine/reasons/fatal';
import { FEW_MOVES, type Loss } from '../../engine/reasons/loss';
import { trace } from '../../engine/reasons/trace';
import type { Rules } from '../../engine/rules';
import { BUDGETS } from '../../engine/solver/budgets';
import type { Pointer } from '../../protocol/moves';
import { betterMove } from './hintLine';
import type { Ask } from './solver';
import type { Perform } from './tasks';

/** For the turn that led from a position that could be won to one that cannot. */
export async function whyFatal(
  { ask, perform }: { readonly ask: Ask; readonly perform: Perform },
  game: Game,
  node: NodeId,
): Promise<Fatal> {
  const loss = await perform('loss', { rules: game.rules, position: positionOf(game, node) });
  return { difference: await faultOf(ask, game, node), loss };
}

/** Arrows for the moves that are left, if they are few. */
export function movesLeft(position: Position, { left }: Loss): Pointer[] {
  if (left.length > FEW_MOVES) return [];
  return left.map(({ from, to }) => ({ kind: 'played', card: topCard(position, from)!, from, to }));
}

async function faultOf(ask: Ask, game: Game, node: NodeId): Promise<Difference> {
  const { rules } = game;
  const turn = turnAt(game, node)!;
  const before = positionOf(game, turn.parent);
  const better = (await withLessAutoplay(ask, rules, before, turn)) ?? (await betterMove(ask, rules, before));
  return better ? differenceOf(rules, before, turn, better) : { cause: 'subtle' };
}

/** Autoplay can be set to send home cards that are still needed, and then the player's own move may be blameless. */
async function withLessAutoplay(ask: Ask, rules: Rules, before: Position, turn: Turn): Promise<BetterMove | undefined> {
  const moves = trace(rules, before, movesOf(turn));
  for (let index = moves.length - 1; index >= turn.moves.length; index--) {
    const { card, before: position } = moves[index]!;
    if (isSafeHome(rules, position, card)) continue;
    const answer = await ask({ rules, position, goal: 'any', budget: BUDGETS.outlook });
    if (answer.verdict === 'winnable')
      return { action: turn.action, line: [...moves.slice(0, index), ...answer.moves] };
  }
  return undefined;
}
