// The loss that a player can see without a solver.
import { type Move, legalMoves, step } from './move';
import { type Position, isWon } from './position';
import type { Rules } from './rules';

/** Past this many positions, it is no longer plain that the moves lead nowhere. */
const MOST_POSITIONS = 100;

/** `none`: no move is legal. `circles`: cards can only be shifted to and fro. */
export type MovesLeft = 'none' | 'circles';

const known = new WeakMap<Position, { readonly rules: Rules; readonly answer: MovesLeft | undefined }>();

/** Nothing if the game is won, or if some move makes a lasting change. Either answer proves the position lost. */
export function outOfMoves(rules: Rules, position: Position): MovesLeft | undefined {
  const cached = known.get(position);
  if (cached?.rules === rules) return cached.answer;
  const answer = isWon(position) ? undefined : explore(rules, position);
  known.set(position, { rules, answer });
  return answer;
}

/** No card comes back from a foundation, so a win needs a move that cannot be reversed. */
function explore(rules: Rules, start: Position): MovesLeft | undefined {
  const reached = new Map([[keyOf(start), start]]);
  // A map's iterator also visits the entries that are added on the way.
  for (const position of reached.values())
    for (const move of legalMoves(rules, position)) {
      const next = afterReversibleMove(rules, position, move);
      if (!next || reached.size > MOST_POSITIONS) return undefined;
      if (!reached.has(keyOf(next))) reached.set(keyOf(next), next);
    }
  return legalMoves(rules, start).length === 0 ? 'none' : 'circles';
}

function afterReversibleMove(rules: Rules, position: Position, { from, to }: Move): Position | undefined {
  const next = step(rules, position, { from, to });
  return next.ok && step(rules, next.value, { from: to, to: from }).ok ? next.value : undefined;
}

/** The order of the columns and of the free cells makes no difference. */
function keyOf({ columns, cells }: Position): string {
  return `${columns.map(String).sort().join(' ')}/${[...cells].sort().join()}`;
}
