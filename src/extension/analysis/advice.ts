import type { Action } from '../../engine/action';
import { type Autoplay, isSafeHome } from '../../engine/autoplay';
import type { Move } from '../../engine/move';
import type { Position } from '../../engine/position';
import { type Aim, type Target, aimOf } from '../../engine/reasons/aim';
import { firstAction } from '../../engine/reasons/lineActions';
import { type TracedMove, trace, untraced } from '../../engine/reasons/trace';
import type { Rules } from '../../engine/rules';
import { type Book, hintLineIn, lineIn } from './book';

/** The first turn of a winning line. */
export interface Advice {
  readonly action: Action;
  /** Taken from the line, since the player's own autoplay could leave it, and even lose. */
  readonly followUp: readonly Move[];
  readonly aim: Aim;
  /** The whole win that begins with the action. */
  readonly line: readonly Move[];
}

/** The next turn of the shortest known win. */
export function advise(book: Book, position: Position, autoplay: Autoplay): Advice | undefined {
  return adviceOn(book.rules, trace(book.rules, position, lineIn(book, position) ?? []), autoplay);
}

/** The next turn of the line that hints follow. */
export function hintIn(book: Book, position: Position, autoplay: Autoplay): Advice | undefined {
  const found = hintLineIn(book, position);
  return found && adviceOn(book.rules, found.line, autoplay, found.underWay);
}

export function adviceOn(
  rules: Rules,
  traced: readonly TracedMove[],
  autoplay: Autoplay,
  underWay?: Target,
): Advice | undefined {
  if (traced.length === 0) return undefined;
  const { action, moves } = firstAction(rules, traced);
  const rest = traced.slice(moves.length);
  const line = untraced([...moves, ...rest]);
  const followUp = line.slice(moves.length, moves.length + countAutomatic(rules, rest, autoplay));
  return { action, followUp, aim: aimOf(rules, moves[0]!.before, line, action, underWay), line };
}

/** How many foundation moves at the head of a line this autoplay setting would also make. */
function countAutomatic(rules: Rules, line: readonly TracedMove[], autoplay: Autoplay): number {
  if (autoplay === 'off') return 0;
  const takesAll = autoplay === 'all' || line.every(({ to }) => to === 'F');
  const end = line.findIndex(({ to, before, card }) => to !== 'F' || !(takesAll || isSafeHome(rules, before, card)));
  return end < 0 ? line.length : end;
}
