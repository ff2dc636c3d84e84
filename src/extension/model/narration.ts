// How a change of position is animated and announced.
import { leadCard } from '../../engine/action';
import { type Card, cardLabel } from '../../engine/card';
import { formatDealId } from '../../engine/deal';
import { type Game, type NodeId, moveCount, positionOf, turnAt } from '../../engine/game';
import { cardsIn } from '../../engine/position';
import type { Change, Pointer } from '../../protocol/moves';
import { describeAction } from '../../words/cards';
import { gameTitle } from '../../words/games';
import { list } from '../../words/numbers';
import { sentences, t } from '../../words/t';
import type { DealtGame } from './attempt';

const MOST_CARDS_NAMED = 4;

export type Narration = Omit<Change, 'serial'>;

/** The cursor has moved from a node of the same game. */
export function narrateStep(now: DealtGame, from: NodeId): Narration {
  const { game } = now;
  if (turnAt(game)?.parent === from) return { kind: 'forward', ...retell(game, game.cursor) };
  if (turnAt(game, from)?.parent !== game.cursor) return narrateJump(now);
  const { waves, spoken } = retell(game, from);
  return { kind: 'back', waves: [...waves].reverse(), spoken: t('Took back: {move}', { move: spoken }) };
}

/** A game has come on show: one without a turn is dealt out. */
export function narrateArrival(now: DealtGame): Narration {
  if (now.game.turns.length > 0) return narrateJump(now);
  return { kind: 'deal', waves: [], spoken: t('{game}, deal {deal}.', namesOf(now)) };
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
  const spoken = t('{game}, deal {deal}, after {moves, plural, one {# move} other {# moves}}.', {
    ...namesOf(now),
    moves: moveCount(now.game),
  });
  return { kind: 'jump', waves: [], spoken };
}

function namesOf({ deal, game }: DealtGame): { readonly game: string; readonly deal: string } {
  return { game: gameTitle(game.rules), deal: formatDealId(deal.id) };
}

function retell(game: Game, node: NodeId): Pick<Change, 'waves' | 'spoken'> {
  const { action, after, parent } = turnAt(game, node)!;
  const before = positionOf(game, parent);
  const moved = cardsIn(before, action.from).slice(-action.count);
  const wasHome = action.to === 'F' ? [...cardsIn(before, 'F'), ...moved] : cardsIn(before, 'F');
  const automatic = cardsIn(after, 'F')
    .filter((card) => !wasHome.includes(card))
    .sort((first, second) => first - second);
  return {
    waves: [moved.filter((card) => !automatic.includes(card)), ...automatic.map((card) => [card])],
    spoken: sentences(describeMove(game, node), automatic.length > 0 && describeAutoplay(automatic)),
  };
}

function describeAutoplay(cards: readonly Card[]): string {
  const count = cards.length;
  return count > MOST_CARDS_NAMED
    ? t('{count, plural, one {# card went home} other {# cards went home}}', { count })
    : t('{count, plural, one {{cards} went home} other {{cards} went home}}', {
        count,
        cards: list(cards.map(cardLabel)),
      });
}
