import { type Action, expand } from '../../engine/action';
import { type Autoplay, isSafeHome } from '../../engine/autoplay';
import { type Move, step, stepAll } from '../../engine/move';
import { type Position, columnsOf, topCard } from '../../engine/position';
import { type Aim, aimOf } from '../../engine/reasons/aim';
import type { Rules } from '../../engine/rules';
import { runLength } from '../../engine/sequence';
import { type Book, lineIn } from './book';

/** A turn that stays on the book's line. */
export interface Advice {
  readonly action: Action;
  /** Taken from the line, since the player's own autoplay could leave it, and even lose. */
  readonly followUp: readonly Move[];
  readonly aim: Aim;
  /** The whole win that begins with the action. */
  readonly line: readonly Move[];
}

export function advise(book: Book, position: Position, autoplay: Autoplay): Advice | undefined {
  const { rules } = book;
  const line = lineIn(book, position);
  const first = line?.[0];
  if (!line || !first) return undefined;
  // A run that the line moves card by card is advised as the one action that a player would make.
  const runs = Array.from({ length: runLength(rules, position, first.from) - 1 }, (_, index) => index + 2)
    .reverse()
    .flatMap((count) => columnsOf(position).map((to) => ({ from: first.from, to, count })));
  for (const action of [...runs, { ...first, count: 1 }]) {
    const moves = expand(rules, position, action);
    const after = moves.ok ? stepAll(rules, position, moves.value) : moves;
    const rest = after.ok ? lineIn(book, after.value) : undefined;
    if (!moves.ok || !after.ok || !rest || moves.value.length + rest.length > line.length) continue;
    const whole = [...moves.value, ...rest];
    const aim = aimOf(rules, position, whole, action);
    return { action, followUp: homeMoves(rules, after.value, rest, autoplay), aim, line: whole };
  }
  return undefined;
}

/** The foundation moves at the head of a line that this autoplay setting would also make. */
function homeMoves(rules: Rules, start: Position, line: readonly Move[], autoplay: Autoplay): readonly Move[] {
  if (autoplay === 'off') return [];
  const takesAll = autoplay === 'all' || line.every(({ to }) => to === 'F');
  let position = start;
  const end = line.findIndex((move) => {
    const isWanted = takesAll || isSafeHome(rules, position, topCard(position, move.from)!);
    const next = step(rules, position, move);
    if (next.ok) position = next.value;
    return move.to !== 'F' || !isWanted;
  });
  return end < 0 ? line : line.slice(0, end);
}
