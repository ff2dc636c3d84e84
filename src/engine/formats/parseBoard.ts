// A board in columns, in rows or on one line, and the moves below it.
import { DECK } from '../card';
import { type Position, dealAcross, isWon } from '../position';
import { type Result, fail, ok } from '../result';
import type { Steps } from '../steps';
import { type BoardText, findBoard } from './boardText';
import { isCardWord } from './cardText';
import { readColumns } from './columns';
import { cardsOf } from './deck';
import type { Fault } from './fault';
import { hasGaps } from './grid';
import { type Token, endOf, faultAt, refuse } from './lines';
import { type MoveList, readMoveList } from './moveList';
import { type BodyLine, type Outline, holdsBoard } from './outline';
import { readRows } from './rows';
import type { Context, Parsed, Script } from './script';
import { type Clues, boardSetups, cluesOf, widthsOf } from './setups';
import { type Layout, type LayoutName, type Tableau, isExpectedDeal } from './tableau';

/** A position, with as many free cells as the text shows. */
export interface Shown {
  readonly layout: LayoutName;
  readonly position: Position;
}

export function* parseBoard({ body, game }: Outline, { fallback }: Context): Parsed {
  if (!holdsBoard(body)) return undefined;
  yield;
  const { above, boards, below } = findBoard(body, game?.rules ?? fallback);
  const moves = yield* movesBelow(below);
  if (!boards.ok) return fail([...boards.error, ...moves.faults]);
  const clues = yield* cluesOf(
    game,
    above.filter(({ looks }) => looks !== 'heading'),
    fallback,
  );
  const shown = boards.value.map((board) => positionsOf(board, clues));
  const found = shown.flatMap((each) => (each.ok ? each.value : []));
  if (found.length === 0)
    return fail([...shown.flatMap((each) => (each.ok ? [] : each.error)).slice(0, 1), ...moves.faults]);
  return boardScript(found, boards.value[0]!.tableau.first, clues, moves);
}

export function* movesBelow(lines: readonly BodyLine[]): Steps<MoveList> {
  let second = lines.findIndex((line) => holdsBoard([line]));
  if (second < 0) return yield* readMoveList(lines);
  while (lines[second - 1]?.looks === 'cards' && lines[second - 1]!.words.every(isCardWord)) second--;
  return { items: [], skipped: [], faults: [faultAt(lines[second]!, 'second-board')] };
}

export function boardScript(
  shown: readonly Shown[],
  first: Token,
  clues: Clues,
  moves: MoveList,
): Result<Script, Fault[]> {
  if (isWon(shown[0]!.position)) return refuse(first, 'finished');
  const each = shown.map(({ position, layout }) => boardSetups(position, layout, clues));
  const found = each.flatMap((setups) => (setups.ok ? [setups.value] : []));
  if (found.length === 0) return fail(each.flatMap((setups) => (setups.ok ? [] : faultAt(first, setups.error))));
  return ok({
    ...moves,
    first,
    likely: found.flatMap(({ likely }) => likely),
    others: found.flatMap(({ others }) => others),
    skipped: [...clues.unused, ...moves.skipped],
  });
}

export function positionsOf(board: BoardText, clues: Clues): Result<Shown[], Fault[]> {
  const tableau = { ...board.tableau, widths: widthsOf(clues) };
  if (isOneLineDeck(tableau))
    return ok([{ layout: 'deck', position: dealAcross(clues.likely, board.position.columns[0]!) }]);
  const layouts = layoutsOf(tableau);
  if (!layouts.ok) return layouts;
  return ok(
    layouts.value.map(({ name, columns }) => ({
      layout: board.hasCellsOnRight ? 'cells-right' : name,
      position: { ...board.position, columns: columns.map(cardsOf) },
    })),
  );
}

/** Brackets or colons within the line would be columns that have lost their line breaks. */
function isOneLineDeck({ lines }: Tableau): boolean {
  if (lines.length !== 1 || lines[0]!.words.length !== DECK.length) return false;
  const { line, words } = lines[0]!;
  const between = words.slice(1).map(({ start }, at) => line.source.visible.slice(endOf(words[at]!), start));
  return new Set(between.map((text) => text.replace(/\s/g, ''))).size === 1;
}

/** Every way in which the lines can be the columns, or the nearest cause. */
function layoutsOf(tableau: Tableau): Result<readonly Layout[], Fault[]> {
  const { lines, widths } = tableau;
  const rows = readRows(tableau);
  // Only rows have gaps.
  if (rows?.ok && hasGaps(lines)) return rows;
  const columns = readColumns(tableau);
  const found = [columns, rows].flatMap((layouts) => (layouts?.ok ? layouts.value : []));
  // Play hardly ever leaves the shape of a new deal turned on its side. A stray line break proves less.
  const deals = found.filter((layout) => layout.name !== 'broken-rows' && isExpectedDeal(tableau, layout));
  if (deals.length > 0) return ok(deals);
  // Rows without their gaps look like columns, and are not.
  const mayBeRows = rows?.ok === false && ['lost-gaps', 'hidden-columns'].includes(rows.error[0]!.code);
  if (found.length > 0 && !mayBeRows) return ok(found);
  const isBroken = columns?.ok === false && columns.error[0]!.code !== 'column-count';
  const isNearerRows = mayBeRows || lines.filter(({ words }) => words.length === widths[0]).length * 2 > lines.length;
  return (isNearerRows && !isBroken ? rows : (columns ?? rows))!;
}
