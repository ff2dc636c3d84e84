// A win from before a turn is often a win after it too. That caps the turn's cost, however badly a search fares.
import { type Game, type NodeId, movesOf, positionOf, turnAt } from '../../../engine/game';
import { type Move, step, stepAll } from '../../../engine/move';
import {
  type Pile,
  type Position,
  cardsIn,
  columnsOf,
  cellsOf,
  emptyPiles,
  isCell,
  isWon,
  pileOf,
  topCard,
} from '../../../engine/position';
import type { Rules } from '../../../engine/rules';

/** A win from `node`, made of `line` from its parent: the same cards to the same places, or first the turn taken back. */
export function carryLine(game: Game, node: NodeId, line: readonly Move[]): readonly Move[] | undefined {
  const { rules } = game;
  const turn = turnAt(game, node)!;
  const before = positionOf(game, turn.parent);
  const copied = imitate(rules, before, line, turn.after);
  if (copied) return copied;
  const back = movesOf(turn)
    .filter(({ to }) => to !== 'F')
    .map(({ from, to }) => ({ from: to, to: from }))
    .reverse();
  const undone = stepAll(rules, turn.after, back);
  const rest = back.length > 0 && undone.ok ? imitate(rules, before, line, undone.value) : undefined;
  return rest && [...back, ...rest];
}

/** Plays from `start` what `line` plays from `origin`, leaving out each move whose card is already there or at home. */
function imitate(rules: Rules, origin: Position, line: readonly Move[], start: Position): Move[] | undefined {
  const moves: Move[] = [];
  let model = origin;
  let position = start;
  for (const move of line) {
    const card = topCard(model, move.from)!;
    const from = topCard(position, move.from) === card ? move.from : pileOf(position, card);
    const to = from === 'F' ? from : likePlace(model, move.to, position, from);
    if (to !== from) {
      const next = to && topCard(position, from) === card ? step(rules, position, { from, to }) : undefined;
      if (!to || !next?.ok) return undefined;
      moves.push({ from, to });
      position = next.value;
    }
    const modelled = step(rules, model, move);
    if (!modelled.ok) return undefined;
    model = modelled.value;
  }
  return isWon(position) ? moves : undefined;
}

/** The pile of `position` that is to a card in `from` what `to` is in `model`. */
function likePlace(model: Position, to: Pile, position: Position, from: Pile): Pile | undefined {
  if (to === 'F') return to;
  if (isCell(to)) return isCell(from) ? from : emptyPiles(position, cellsOf(position))[0];
  const onto = topCard(model, to);
  if (onto !== undefined) return pileOf(position, onto) === 'F' ? undefined : pileOf(position, onto);
  return !isCell(from) && cardsIn(position, from).length === 1 ? from : emptyPiles(position, columnsOf(position))[0];
}
