// Two habits of fc-solve's standard notation.
import { DECK } from '../card';
import { newGame } from '../game';
import { type Position, cardsIn, isColumn, isWon } from '../position';
import { encodePosition } from '../positionCode';
import type { Rules } from '../rules';
import { runLength } from '../sequence';
import { turnOf } from './dialect';
import type { Item, MoveItem } from './moveList';
import type { Setup } from './script';
import type { Steps } from '../steps';

/** Up to this many, fc-solve's cells have our letters. */
const SHARED_LETTERS = 5;
const MOST_TRIED = 50_000;

/** Its sixth to eighth cells are `f`, `g` and `k`. */
export function withOwnLetters(rules: Rules, items: readonly Item[], isSolverOutput: boolean): readonly Item[] {
  if (rules.cells <= SHARED_LETTERS) return items;
  const uses = (letter: RegExp): boolean => items.some(({ kind, token }) => kind === 'move' && letter.test(token.text));
  if (!isSolverOutput && !uses(/k|^f/i) && !(uses(/f/i) && uses(/h/i))) return items;
  return items.map((item) =>
    item.kind === 'move' ? { ...item, move: { ...item.move, ...item.move.bySolver } } : item,
  );
}

/** `-sn` does not say how many cards go to an empty column. These are the counts that win, if any do. */
export function* withWinningCounts({ rules, deal }: Setup, items: readonly Item[]): Steps<MoveItem[] | undefined> {
  const moves = items.filter((item): item is MoveItem => item.kind === 'move' && item.move.count === undefined);
  const home = cardsIn(deal.start, 'F').length + moves.filter(({ move }) => move.to === 'F').length;
  if (moves.length < items.length || home !== DECK.length) return undefined;

  const counts: (number | undefined)[] = [];
  const seen = new Set<string>();
  const pending: { index: number; position: Position; count: number | undefined }[] = [];
  const offer = (index: number, position: Position): void => {
    const { from, to } = moves[index]!.move;
    if (!isColumn(to) || cardsIn(position, to).length > 0)
      return void pending.push({ index, position, count: undefined });
    const key = `${index} ${encodePosition(position)}`;
    if (seen.has(key)) return;
    seen.add(key);
    for (let count = 1; count <= runLength(rules, position, from); count++) pending.push({ index, position, count });
  };
  offer(0, deal.start);
  for (let tried = 0; tried < MOST_TRIED && pending.length > 0; tried++) {
    yield;
    const { index, position, count } = pending.pop()!;
    const turn = turnOf(newGame(rules, position), { ...moves[index]!.move, count }, 'written');
    if (!turn.ok) continue;
    counts[index] = count;
    if (index + 1 < moves.length) offer(index + 1, turn.value.after);
    else if (isWon(turn.value.after))
      return moves.map((item, at) => ({ ...item, move: { ...item.move, count: counts[at] } }));
  }
  return undefined;
}
