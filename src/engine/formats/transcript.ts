// fc-solve's default output and `-sam`, which print the board after every move.
import { type Position, cardsIn, sourcesOf } from '../position';
import { type Result, ok } from '../result';
import type { Rules } from '../rules';
import { holdsBoard, readBoardText } from './boardText';
import type { Fault } from './fault';
import { SOLVER_BANNER } from './headers';
import { readLayouts } from './layouts';
import { type Line, refuse } from './lines';
import type { MoveItem } from './moveList';
import { type WrittenMove, isMoveWord } from './moveText';
import type { Steps } from '../steps';

export interface Transcript {
  /** The first board, or the whole text if it is no transcript. */
  readonly opening: readonly Line[];
  readonly laterBoards: readonly (readonly Line[])[];
  readonly closing: readonly Line[];
}

const STEP_RULER = '='.repeat(20);

export function splitTranscript(lines: readonly Line[]): Transcript {
  const blocks: Line[][] = [[]];
  for (const line of lines) {
    if (line.text === STEP_RULER || line.text === SOLVER_BANNER) blocks.push([]);
    else blocks.at(-1)!.push(line);
  }
  const first = blocks.length > 1 ? blocks.findIndex(holdsBoard) : 0;
  const last = blocks.reduce((found, block, at) => (at > first && isPrintedBoard(block) ? at : found), first);
  if (last <= first) return { opening: lines, laterBoards: [], closing: [] };
  return {
    opening: blocks.slice(0, first + 1).flat(),
    laterBoards: blocks.slice(first + 1, last + 1).filter((block) => block.length > 0),
    closing: blocks.slice(last + 1).flat(),
  };
}

/** A ruler may also stand within one board, so this asks for both foundations and columns. */
function isPrintedBoard(block: readonly Line[]): boolean {
  return block.some(({ text }) => /\bH-\w/.test(text)) && block.some(({ text }) => /^(?::|-- )/.test(text));
}

/** The move that leads to each board from the one before it. */
export function* movesBetween(
  rules: Rules,
  start: Position,
  boards: Transcript['laterBoards'],
): Steps<Result<MoveItem[], Fault[]>> {
  const items: MoveItem[] = [];
  let before = start;
  for (const lines of boards) {
    yield;
    // With `-sn`, a move such as `4h` stands above its board, and looks like a card.
    const board = readBoardText(lines.filter(({ words }, at) => at > 0 || words.length > 1 || !words.some(isMoveWord)));
    const layouts = board.ok ? readLayouts(board.value, rules, [start.columns.length]) : board;
    if (!layouts.ok) return layouts;
    const { position } = layouts.value[0]!;
    const move = moveBetween(before, position);
    if (!move) return refuse(lines[0]!, 'This board does not follow from the one before it by one move');
    if (move !== 'none') items.push({ kind: 'move', token: lines[0]!, move, isAutomatic: false });
    before = position;
  }
  return ok(items);
}

function moveBetween(before: Position, after: Position): WrittenMove | 'none' | undefined {
  const changed = [...new Set([...sourcesOf(before), ...sourcesOf(after)])]
    .map((pile) => ({ pile, old: cardsIn(before, pile), now: cardsIn(after, pile) }))
    .filter(({ old, now }) => old.join() !== now.join());
  if (changed.length === 0) return 'none';
  const source = changed.find(({ old, now }) => now.length < old.length);
  const [target, ...more] = changed.filter((pile) => pile !== source);
  if (!source || more.length > 0 || source.old.slice(0, source.now.length).join() !== source.now.join())
    return undefined;
  const moved = source.old.slice(source.now.length);
  if (target && [...target.old, ...moved].join() !== target.now.join()) return undefined;
  return { from: source.pile, to: target?.pile ?? 'F', count: moved.length };
}
