// A line of single-card moves, read as the actions that a player would make.
import { type Action, expand } from '../action';
import { emptyCells } from '../goal';
import { cardsIn, isCell } from '../position';
import { encodePosition } from '../positionCode';
import type { Rules } from '../rules';
import { runLength } from '../sequence';
import { type TracedMove, trace } from './trace';

/** The first move of a line, or the run that its first moves carry. `moves` are the action's own. */
export function firstAction(
  rules: Rules,
  line: readonly TracedMove[],
): { action: Action; moves: readonly TracedMove[] } {
  const { before, from, to } = line[0]!;
  for (let count = to === 'F' ? 1 : runLength(rules, before, from); count > 1; count--) {
    const base = cardsIn(before, from).at(-count);
    const action = { from, to: line.find(({ card }) => card === base)?.to ?? from, count };
    const expanded = expand(rules, before, action);
    if (!expanded.ok || expanded.value.length > line.length) continue;
    const moves = trace(rules, before, expanded.value);
    const replaced = line.slice(0, moves.length);
    const isSame = encodePosition(moves.at(-1)!.after) === encodePosition(replaced.at(-1)!.after);
    if (isSame && timesFull(moves) <= timesFull(replaced)) return { action, moves };
  }
  return { action: { from, to, count: 1 }, moves: line.slice(0, 1) };
}

export function fillsLastCell({ to, after }: TracedMove): boolean {
  return isCell(to) && emptyCells(after) === 0;
}

/** How often the moves fill the last free cell. */
export function timesFull(moves: readonly TracedMove[]): number {
  return moves.filter(fillsLastCell).length;
}
