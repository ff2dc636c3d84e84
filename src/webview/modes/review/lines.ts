// The tree of moves, as lines to draw.
import type { NodeId } from '../../../engine/game';
import type { ReviewMove } from '../../../protocol/review';

/** Moves that follow each other. The played line has depth 0, and a branch one more than the line that it leaves. */
export interface Row {
  readonly depth: number;
  readonly nodes: readonly NodeId[];
}

/** The nodes from the deal to `end`, both included. */
export function lineTo(moves: readonly ReviewMove[], end: NodeId): NodeId[] {
  const line = [end];
  for (let move = moves[end - 1]; move; move = moves[move.parent - 1]) line.push(move.parent);
  return line.reverse();
}

/** As in a chess book: a line breaks after a move that has alternatives, and goes on below them. */
export function rowsOf(moves: readonly ReviewMove[], played: NodeId): Row[] {
  const main = new Set(lineTo(moves, played));
  const children: NodeId[][] = [[], ...moves.map(() => [])];
  moves.forEach(({ parent }, index) => children[parent]!.push(index + 1));
  const rows: Row[] = [];
  const pending: { depth: number; from: NodeId; isIncluded: boolean }[] = [{ depth: 0, from: 0, isIncluded: false }];
  for (let start = pending.pop(); start; start = pending.pop()) {
    const { depth, from, isIncluded } = start;
    const nodes = isIncluded ? [from] : [];
    for (let at: NodeId | undefined = from; at !== undefined;) {
      const choices: NodeId[] = children[at]!;
      const next = depth === 0 ? choices.find((child) => main.has(child)) : choices[0];
      const others = choices.filter((child) => child !== next).reverse();
      if (next !== undefined) nodes.push(next);
      if (next !== undefined && others.length > 0) pending.push({ depth, from: next, isIncluded: false });
      pending.push(...others.map((other) => ({ depth: depth + 1, from: other, isIncluded: true })));
      at = others.length > 0 ? undefined : next;
    }
    if (nodes.length > 0) rows.push({ depth, nodes });
  }
  return rows;
}
