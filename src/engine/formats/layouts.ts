// Every way in which a board's lines can be its columns. The number of lines alone never decides.
import { type Card, DECK } from '../card';
import { type Position, dealAcross } from '../position';
import { type Result, ok } from '../result';
import { COLUMN_RANGE, GAMES, type Rules } from '../rules';
import { counted } from '../wording';
import type { BoardText } from './boardText';
import type { CardLine } from './cardLine';
import { isPlaceholder, readCard } from './cardText';
import { checkDeck } from './deck';
import type { Fault } from './fault';
import { gridOf, hasGaps } from './grid';
import { type Token, refuse } from './lines';

export interface Layout {
  readonly label: string;
  /** With as many depots as the text shows. */
  readonly position: Position;
}

interface Candidate {
  readonly label: string;
  readonly columns: readonly (readonly Token[])[];
  /** Why it is never taken unasked. */
  readonly doubt?: string;
}

interface Expectation {
  /** The numbers of columns that need no more proof. */
  readonly widths: readonly number[];
  /** Whether columns of these lengths are a new deal. */
  readonly isNewDeal: (columns: readonly { readonly length: number }[]) => boolean;
}

const IN_COLUMNS = 'Each line is a column';
const IN_ROWS = 'Each line is a row';
const MARK_GAPS = 'write `--` for each gap in a row';

export function readLayouts(board: BoardText, likely: Rules, widths: readonly number[]): Result<Layout[], Fault[]> {
  const top = checkDeck(board);
  if (!top.ok) return top;
  const { tableau } = board;
  // Lines are read in order, so labels that give another order must not pass unnoticed.
  const base = tableau[0]?.number === 0 ? 0 : 1;
  const stray = tableau.findIndex(({ number }, index) => number !== undefined && (number - base - index) % 10 !== 0);
  if (stray >= 0)
    return refuse(
      tableau[stray]!.line,
      `This line is labelled ${tableau[stray]!.number}, where ${base + stray} comes next`,
    );

  const [only] = tableau;
  if (tableau.length === 1 && only!.words.length === DECK.length && isPlainList(only!))
    return ok([{ label: 'The cards in the order dealt', position: dealAcross(likely, cardsOf(only!.words)) }]);

  const held = top.value.depots.filter((card) => card !== null).length;
  const isNewDeal: Expectation['isNewDeal'] = (columns) => {
    const lengths = dealtLengths(columns.length, DECK.length - held);
    const isDealt =
      held === 0 || Object.values(GAMES).some((game) => game.columns === columns.length && game.dealtToDepots === held);
    return isDealt && columns.every(({ length }, index) => length === lengths[index]);
  };
  const chosen = choose(board, { widths, isNewDeal });
  if (!chosen.ok) return chosen;
  return ok(
    chosen.value.map(({ label, columns }) => ({ label, position: { ...top.value, columns: columns.map(cardsOf) } })),
  );
}

function choose(board: BoardText, expected: Expectation): Result<Candidate[], Fault[]> {
  const { tableau, first } = board;
  const { widths, isNewDeal } = expected;
  const has = (kind: CardLine['kind']): boolean => tableau.some((line) => line.kind === kind);
  const isExpectedDeal = ({ columns }: Candidate): boolean => widths.includes(columns.length) && isNewDeal(columns);
  if (has('column') || has('colon')) {
    // Some programs start each row of a new deal with a colon too.
    const rows = has('column') || widths.includes(tableau.length) ? undefined : asRows(board, expected);
    const deals = rows?.ok ? rows.value.filter(isExpectedDeal) : [];
    return ok(deals.length > 0 ? deals : [{ label: IN_COLUMNS, columns: tableau.map(({ words }) => words) }]);
  }

  const rows = asRows(board, expected);
  const inRows = rows.ok ? rows.value : [];
  const isGapped = hasGaps(tableau);
  const mayBeColumns = !board.isInRows && !has('row') && !(isGapped && inRows.some(({ doubt }) => !doubt));
  const inColumns = mayBeColumns
    ? asColumns(tableau, expected).filter((each) => !isGapped || isExpectedDeal(each))
    : [];
  const deals = [...inColumns, ...inRows].filter((each) => !each.doubt && isExpectedDeal(each));
  if (deals.length > 0) return ok(deals);
  const all = [...inColumns, ...inRows, ...(isGapped ? [] : mended(tableau, expected))];
  if (all.some(({ doubt }) => !doubt)) return ok(all);
  if (all[0]) return refuse(first, all.at(-1)!.doubt!);
  if (!rows.ok && (isGapped || !mayBeColumns || tableau.filter(({ words }) => words.length === widths[0]).length * 2 > tableau.length)) return rows;
  return refuse(
    first,
    `${counted(tableau.length, 'line')} of cards ${tableau.length === 1 ? 'is' : 'are'} not ${widths[0]} columns: ` +
      'start each column with `:`, an empty one too',
  );
}

/** A line a column. Where there are too few, blank lines may be the empty ones. */
function asColumns(tableau: readonly CardLine[], { widths, isNewDeal }: Expectation): Candidate[] {
  const columns = tableau.map(({ words }) => words);
  const isNumbered = tableau.every(({ number }) => number !== undefined);
  if (widths.includes(columns.length) || (isSize(columns.length) && (isNewDeal(columns) || isNumbered)))
    return [{ label: IN_COLUMNS, columns }];
  const empty = (count: number): Token[][] => Array.from({ length: Math.min(count, COLUMN_RANGE.max + 1) }, () => []);
  const inner = tableau.flatMap(({ line, words }, index) => [...empty(index > 0 ? line.blanksAbove : 0), words]);
  const [above, below] = [empty(tableau[0]?.line.blanksAbove ?? 0), empty(tableau.at(-1)?.line.blanksBelow ?? 0)];
  const label = `${IN_COLUMNS}, and a blank line an empty one`;
  if (widths.includes(inner.length)) return [{ label, columns: inner }];
  if (!widths.includes(above.length + inner.length + below.length)) return [];
  // Blank lines above the cards may be only spacing, with those below them lost.
  const other = { label: `${IN_COLUMNS}, and the last ones are empty`, columns: [...inner, ...below, ...above] };
  return [{ label, columns: [...above, ...inner, ...below] }, ...(above.length > 0 ? [other] : [])];
}

function asRows(
  { tableau, marks, first }: BoardText,
  { widths, isNewDeal }: Expectation,
): Result<Candidate[], Fault[]> {
  const bare = tableau.find(({ cells }) => cells.length === 0);
  if (bare) return refuse(bare.line, 'This row has no cards');
  const longer = tableau.findIndex(({ words }, row) => row > 0 && words.length > tableau[row - 1]!.words.length);
  if (longer >= 0) {
    const { line, words } = tableau[longer - 1]!;
    return refuse(line, `This row has ${counted(words.length, 'card')}, fewer than the row below it`);
  }
  const grid =
    tableau.length > 0 ? gridOf(tableau, marks) : { rows: [], width: marks.length || widths[0]!, keepsGaps: true };
  const rows = grid?.rows ?? tableau.map(({ words }) => words);
  const width = grid?.width ?? rows[0]!.length;
  const columns: Token[][] = Array.from({ length: width }, () => []);
  for (const [depth, row] of rows.entries()) {
    for (const [slot, cell] of row.entries()) {
      if (!cell || isPlaceholder(cell)) continue;
      if (columns[slot]!.push(cell) !== depth + 1) return refuse(cell, 'This card stands below a gap in its column');
    }
  }
  const isClosedUp = !grid?.keepsGaps && !isNewDeal(columns) && rows.some((row) => row.length < width);
  const unclear = `The short rows do not show which columns their cards are in: ${MARK_GAPS}`;
  const doubt = !grid || isClosedUp ? unclear : undefined;
  const isProved = marks.length === width || isNewDeal(columns) || (width > Math.max(...widths) && grid?.keepsGaps);
  const wanted = marks.length > width ? marks.length : widths.find((each) => each > width);
  if (marks.length <= width && (widths.includes(width) || (isProved && isSize(width))))
    return ok([{ label: IN_ROWS, columns, doubt }]);
  if (wanted === undefined)
    return refuse(
      first,
      `A game has ${COLUMN_RANGE.min} to ${COLUMN_RANGE.max} columns, and this row has ${width} cards`,
    );
  const padded = Array.from({ length: wanted }, (_, slot) => columns[slot] ?? []);
  return ok([{ label: IN_ROWS, columns: padded, doubt: `The rows show ${width} of ${wanted} columns: ${MARK_GAPS}` }]);
}

/** A new deal, in either layout, whose lines have been broken. */
function mended(tableau: readonly CardLine[], { widths }: Expectation): Candidate[] {
  const cards = tableau.flatMap(({ words }) => words);
  if (cards.length < DECK.length) return [];
  const ends = tableau.map(({ words }) => cards.indexOf(words.at(-1)!) + 1);
  return widths.flatMap((width) => {
    const lengths = dealtLengths(width, cards.length);
    const columnEnds = lengths.map((_, index) => lengths.slice(0, index + 1).reduce((sum, length) => sum + length));
    const rowEnds = Array.from({ length: lengths[0]! }, (_, row) => Math.min((row + 1) * width, cards.length));
    const ways = [
      { noun: 'row', ends: rowEnds, columns: lengths.map((_, slot) => cards.filter((_, at) => at % width === slot)) },
      {
        noun: 'column',
        ends: columnEnds,
        columns: columnEnds.map((end, slot) => cards.slice(end - lengths[slot]!, end)),
      },
    ];
    return ways
      .filter((way) => way.ends.length < ends.length && way.ends.every((end) => ends.includes(end)))
      .map(({ noun, ends: wanted, columns }) => {
        const broken = tableau[ends.findIndex((end) => !wanted.includes(end))] ?? tableau[0]!;
        const doubt = `A ${noun} of this new deal is broken in two at the end of line ${broken.line.source.index + 1}`;
        return { label: `A new deal in ${noun}s, with a stray line break`, columns, doubt };
      });
  });
}

function dealtLengths(width: number, cards: number): number[] {
  return Array.from({ length: width }, (_, column) => Math.ceil((cards - column) / width));
}

/** Brackets or colons within the line would be columns that have lost their line breaks. */
function isPlainList({ line, words }: CardLine): boolean {
  const between = words
    .slice(1)
    .map(({ start }, at) => line.source.visible.slice(words[at]!.start + words[at]!.text.length, start));
  return new Set(between.map((text) => text.replace(/\s/g, ''))).size === 1;
}

function isSize(width: number): boolean {
  return width >= COLUMN_RANGE.min && width <= COLUMN_RANGE.max;
}

function cardsOf(words: readonly Token[]): Card[] {
  return words.map(({ text }) => readCard(text)!);
}
