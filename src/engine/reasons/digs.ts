import { bestAction } from '../bestPlace';
import { type Move, step } from '../move';
import { type Pile, type Position, columnsOf, topCard } from '../position';
import type { Rules } from '../rules';

export interface Dig {
  readonly moves: readonly Move[];
  readonly after: Position;
}

/** The plain plans, shortest first: take a column apart until a card goes home from it, or it is empty. */
export function digsIn(rules: Rules, position: Position, mostMoves: number): Dig[] {
  return columnsOf(position)
    .flatMap((column) => dig(rules, position, column, mostMoves) ?? [])
    .sort((one, other) => one.moves.length - other.moves.length);
}

function dig(rules: Rules, start: Position, from: Pile, mostMoves: number): Dig | undefined {
  const moves: Move[] = [];
  let after = start;
  while (moves.length < mostMoves) {
    const action = bestAction(rules, after, from, topCard(after, from));
    const next = action.ok ? step(rules, after, action.value) : action;
    if (!action.ok || !next.ok) return undefined;
    moves.push({ from, to: action.value.to });
    after = next.value;
    if (action.value.to === 'F' || topCard(after, from) === undefined) return { moves, after };
  }
  return undefined;
}
