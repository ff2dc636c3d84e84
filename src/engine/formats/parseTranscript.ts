// fc-solve's default output and `-sam`, which print the board after every move.
import { type Position, cardsIn, sourcesOf } from '../position';
import { ok } from '../result';
import { refuse } from './lines';
import { type MoveItem, readMoveList } from './moveList';
import { type WrittenMove, isMoveWord, readSentence } from './moveText';
import { type BodyLine, type Outline, SOLVER_BANNER, holdsBoard } from './outline';
import { findBoard, parseBoard } from './parseBoard';
import type { Context, Parsed } from './script';

const STEP_RULER = '='.repeat(20);

export function* parseTranscript(outline: Outline, context: Context): Parsed {
  const blocks: BodyLine[][] = [[]];
  for (const line of outline.body) {
    if (line.text === STEP_RULER || line.text === SOLVER_BANNER) blocks.push([]);
    else blocks.at(-1)!.push(line);
  }
  const first = blocks.findIndex(holdsBoard);
  const last = blocks.map((block, at) => at > first && isPrintedBoard(block)).lastIndexOf(true);
  if (last < 0) return undefined;
  // The boards say it all, so the move that is printed above each is not needed.
  const boardOf = (block: readonly BodyLine[]): BodyLine[] =>
    block.filter((line, at) => at > 0 || !isPrintedMove(line));
  const opening = yield* parseBoard({ ...outline, body: blocks.slice(0, first + 1).flat() }, context);
  if (!opening?.ok) return opening;

  const { rules, deal } = opening.value.setups[0]!;
  const game = { rules, named: { rules, isSized: true }, titles: [] };
  const items: MoveItem[] = [];
  const skipped = [...opening.value.skipped];
  let before = deal.start;
  for (const block of blocks.slice(first + 1, last + 1).filter(({ length }) => length > 0)) {
    yield;
    const lines = boardOf(block);
    if (lines.length === 0) return refuse(block[0]!, 'not-one-move');
    const { above, boards, below } = findBoard(lines, game);
    if (!boards.ok) return boards;
    const { position } = boards.value[0]!;
    const move = moveBetween(before, position);
    if (!move) return refuse(block[0]!, 'not-one-move');
    if (move !== 'none') items.push({ kind: 'move', token: block[0]!, move, isAutomatic: false });
    for (const line of [...above, ...below]) skipped.push(line);
    before = position;
  }
  const expected = (outline.game?.rules ?? context.fallback).name;
  const closing = yield* readMoveList(blocks.slice(last + 1).flat());
  return ok({
    ...opening.value,
    // The boards that follow confirm the first one, so only a change of game is left to show to the player.
    setups: opening.value.setups.map((setup) => ({
      ...setup,
      certainty: setup.rules.name === expected ? 'exact' : 'likely',
    })),
    dialect: 'written',
    items: [...items, ...closing.items],
    faults: [...opening.value.faults, ...closing.faults],
    skipped: [...skipped, ...closing.skipped],
  });
}

/** A ruler may also stand within one board, so this asks for both foundations and columns. */
function isPrintedBoard(block: readonly BodyLine[]): boolean {
  return (
    block.some(({ looks, text }) => looks === 'top' && /\bH-\w/.test(text)) &&
    block.some(({ text }) => /^(?::|-- )/.test(text))
  );
}

function isPrintedMove(line: BodyLine): boolean {
  const [only, ...more] = line.words.filter(({ text }) => text !== 'Move:');
  return readSentence(line) !== undefined || (only !== undefined && more.length === 0 && isMoveWord(only));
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
