import { type Move, step } from '../../engine/move';
import { type Position, isWon } from '../../engine/position';
import { encodePosition } from '../../engine/positionCode';
import { inPlanOrder } from '../../engine/reasons/planOrder';
import type { Rules } from '../../engine/rules';
import type { Answer, Verdict } from '../../engine/solver/answer';

/** What is known of a deal's positions. A line is replaced only by a shorter one, so following the book never loops. */
export interface Book {
  readonly rules: Rules;
  readonly entries: ReadonlyMap<string, Entry>;
}

interface Entry {
  readonly verdict: Verdict;
  /** A line fit to show: the moves of `line` from `offset` on. */
  readonly line?: readonly Move[];
  readonly offset?: number;
}

export function emptyBook(rules: Rules): Book {
  return { rules, entries: new Map() };
}

/** Nothing if the solver has not been asked, and `unknown` if it could not tell. */
export function verdictIn(book: Book, position: Position): Verdict | undefined {
  return isWon(position) ? 'winnable' : book.entries.get(encodePosition(position))?.verdict;
}

/** The shortest win that a search for a short one has found from here. */
export function lineIn(book: Book, position: Position): readonly Move[] | undefined {
  const entry = book.entries.get(encodePosition(position));
  return isWon(position) ? [] : entry?.line?.slice(entry.offset);
}

/** Files an answer's verdict alone: the first win found is too long to show. One that breaks the rules is no verdict. */
export function withVerdict(book: Book, position: Position, answer: Answer): Book {
  if ((verdictIn(book, position) ?? 'unknown') !== 'unknown') return book;
  const isFalse = answer.verdict === 'winnable' && positionsAlong(book.rules, position, answer.moves).length === 0;
  const entry = { verdict: isFalse ? 'unknown' : answer.verdict } as const;
  return { ...book, entries: new Map(book.entries).set(encodePosition(position), entry) };
}

/** Files a line fit to show. One that does not win is ignored. */
export function withLine(book: Book, position: Position, found: readonly Move[]): Book {
  // The solver interleaves its plans, which would put each hint's aim further off.
  const line = inPlanOrder(book.rules, position, found);
  const entries = new Map(book.entries);
  positionsAlong(book.rules, position, line).forEach((passed, offset) => {
    const code = encodePosition(passed);
    const old = entries.get(code);
    if (!old?.line || line.length - offset < old.line.length - old.offset!)
      entries.set(code, { verdict: 'winnable', line, offset });
  });
  return { ...book, entries };
}

/** Files the answer of a search for a short line. */
export function withAnswer(book: Book, position: Position, answer: Answer): Book {
  return withVerdict(answer.verdict === 'winnable' ? withLine(book, position, answer.moves) : book, position, answer);
}

/** The position before each move; none unless the moves win. */
function positionsAlong(rules: Rules, start: Position, moves: readonly Move[]): Position[] {
  const positions = [start];
  for (const move of moves) {
    const next = step(rules, positions.at(-1)!, move);
    if (!next.ok) return [];
    positions.push(next.value);
  }
  return isWon(positions.pop()!) ? positions : [];
}
