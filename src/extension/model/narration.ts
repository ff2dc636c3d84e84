// How a change of position is animated and announced.
import { describeAction, leadCard } from '../../engine/action';
import { cardLabel } from '../../engine/card';
import { formatDealId } from '../../engine/deal';
import { type Game, type NodeId, moveCount, positionOf, turnAt } from '../../engine/game';
import { cardsIn } from '../../engine/position';
import { counted } from '../../engine/wording';
import type { Change, Pointer } from '../../protocol/moves';
import type { DealtGame } from './attempt';

export type Narration = Omit<Change, 'serial'>;

/** The cursor has moved from a node of the same game. */
export function narrateStep(now: DealtGame, from: NodeId): Narration {
  const { game } = now;
  if (turnAt(game)?.parent === from) return { kind: 'forward', ...retell(game, game.cursor) };
  if (turnAt(game, from)?.parent !== game.cursor) return narrateJump(now);
  const { waves, spoken } = retell(game, from);
  return { kind: 'back', waves: [...waves].reverse(), spoken: `Took back: ${spoken}` };
}

/** A game has come on show: one without a turn is dealt out. */
export function narrateArrival(now: DealtGame): Narration {
  return now.game.turns.length === 0 ? { kind: 'deal', waves: [], spoken: `${titleOf(now)}.` } : narrateJump(now);
}

/** The turn that ends at a node, as a move to draw. */
export function pointerTo(game: Game, node: NodeId, kind: Pointer['kind']): Pointer | undefined {
  const turn = turnAt(game, node);
  const card = turn && leadCard(positionOf(game, turn.parent), turn.action);
  return turn && { kind, card: card!, from: turn.action.from, to: turn.action.to };
}

export function describeMove(game: Game, node: NodeId): string {
  const { parent, action } = turnAt(game, node)!;
  return describeAction(positionOf(game, parent), action);
}

function narrateJump(now: DealtGame): Narration {
  return { kind: 'jump', waves: [], spoken: `${titleOf(now)}, after ${counted(moveCount(now.game), 'move')}.` };
}

function titleOf({ deal, game }: DealtGame): string {
  return `${game.rules.title}, deal ${formatDealId(deal.id)}`;
}

function retell(game: Game, node: NodeId): Pick<Change, 'waves' | 'spoken'> {
  const { action, after, parent } = turnAt(game, node)!;
  const before = positionOf(game, parent);
  const moved = cardsIn(before, action.from).slice(-action.count);
  const wasHome = action.to === 'F' ? [...cardsIn(before, 'F'), ...moved] : cardsIn(before, 'F');
  const automatic = cardsIn(after, 'F')
    .filter((card) => !wasHome.includes(card))
    .sort((first, second) => first - second);
  const named = automatic.length > 4 ? counted(automatic.length, 'card') : automatic.map(cardLabel).join(', ');
  return {
    waves: [moved.filter((card) => !automatic.includes(card)), ...automatic.map((card) => [card])],
    spoken: `${describeMove(game, node)}.${named && ` ${named} went home.`}`,
  };
}
