import { type Move, step } from '../../engine/move';
import { type Position, isWon } from '../../engine/position';
import { encodePosition } from '../../engine/positionCode';
import { type Target, targetOf } from '../../engine/reasons/aim';
import { type Placement, follow, layoutOf, placementOf } from '../../engine/reasons/imitate';
import { inPlanOrder } from '../../engine/reasons/planOrder';
import { type TracedMove, trace } from '../../engine/reasons/trace';
import type { Rules } from '../../engine/rules';
import type { Answer, Verdict } from '../../engine/solver/answer';

/** What is known of a deal's positions. */
export interface Book {
  readonly rules: Rules;
  /** A line is replaced only by a shorter one, so following these never loops. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** By `layoutOf`. A new line takes over every position that it passes, so following these never loops either. */
  readonly hints: ReadonlyMap<string, HintEntry>;
}

interface Entry {
  readonly verdict: Verdict;
  /** A line fit to show: the moves of `line` from `offset` on. */
  readonly line?: readonly Move[];
  readonly offset?: number;
}

/** Placements name no pile, so a player who picks another free cell or empty column stays on the line. */
interface HintEntry {
  readonly placements: readonly Placement[];
  readonly offset: number;
  readonly underWay?: Target;
}

export function emptyBook(rules: Rules): Book {
  return { rules, entries: new Map(), hints: new Map() };
}

/** Nothing if the solver has not been asked, and `unknown` if it could not tell. */
export function verdictIn(book: Book, position: Position): Verdict | undefined {
  if (isWon(position) || (book.hints.size > 0 && book.hints.has(layoutOf(position)))) return 'winnable';
  return book.entries.get(encodePosition(position))?.verdict;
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
  // The solver interleaves its plans, which is hard to follow.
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

/** The line that hints follow from here, and its plan if an earlier move began that. */
export function hintLineIn(book: Book, position: Position): { line: TracedMove[]; underWay?: Target } | undefined {
  const entry = book.hints.get(layoutOf(position));
  if (!entry) return undefined;
  return { line: follow(book.rules, position, entry.placements.slice(entry.offset)).moves, underWay: entry.underWay };
}

/** Files the answer of `hintLine`. A line that does not win is ignored. */
export function withHintLine(book: Book, position: Position, answer: Answer): Book {
  const { rules } = book;
  const line = answer.verdict === 'winnable' ? trace(rules, position, answer.moves) : [];
  if (line.length === 0 || !isWon(line.at(-1)!.after)) return withVerdict(book, position, answer);
  const placements = line.map(placementOf);
  const hints = new Map(book.hints);
  for (let start = 0; start < line.length;) {
    const rest = line.slice(start);
    const target = targetOf(rules, rest);
    rest.slice(0, target.within).forEach(({ before }, done) => {
      const underWay = done > 0 ? { ...target, within: target.within - done } : undefined;
      hints.set(layoutOf(before), { placements, offset: start + done, underWay });
    });
    start += target.within;
  }
  return { ...book, hints };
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
