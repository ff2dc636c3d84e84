// The tree of moves, as rows to draw.
import type { NodeId } from '../../../engine/game';
import type { ReviewMove } from '../../../protocol/review';

export interface Row {
  readonly node: NodeId;
  /** 0 on the played line. A branch has one more than the line that it leaves. */
  readonly depth: number;
  /** The row shows the move's note, below the row of the move. */
  readonly isNote?: boolean;
}

/** The nodes from the deal to `end`, both included. */
export function lineTo(moves: readonly ReviewMove[], end: NodeId): NodeId[] {
  const line = [end];
  for (let move = moves[end - 1]; move; move = moves[move.parent - 1]) line.push(move.parent);
  return line.reverse();
}

/** As in a chess book: the alternatives to a move come right after it, and then its own line goes on. */
export function rowsOf(moves: readonly ReviewMove[], played: NodeId): Row[] {
  const main = new Set(lineTo(moves, played));
  const children: NodeId[][] = [[], ...moves.map(() => [])];
  moves.forEach(({ parent }, index) => children[parent]!.push(index + 1));
  const rows: Row[] = [];
  // A stack and no recursion, since branches may be nested thousands deep.
  const pending: (Row & { readonly step: 'show' | 'follow' })[] = [{ node: 0, depth: 0, step: 'follow' }];
  const addLine = (node: NodeId, depth: number): unknown =>
    pending.push({ node, depth, step: 'follow' }, { node, depth, step: 'show' });
  for (let task = pending.pop(); task; task = pending.pop()) {
    const { node, depth, step } = task;
    if (step === 'show') {
      rows.push({ node, depth });
      if (moves[node - 1]!.note) rows.push({ node, depth, isNote: true });
      continue;
    }
    const choices = children[node]!;
    const next = depth === 0 ? choices.find((child) => main.has(child)) : choices[0];
    if (next !== undefined) pending.push({ node: next, depth, step: 'follow' });
    for (const other of choices.filter((child) => child !== next).reverse()) addLine(other, depth + 1);
    if (next !== undefined) pending.push({ node: next, depth, step: 'show' });
  }
  return rows;
}
