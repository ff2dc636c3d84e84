// The ways to read a board's lines: each as a column, each as a row, or all as one deck. And how certain each way is.
import { range, sortBy } from 'es-toolkit';
import { type Card, DECK, rankOf } from '../card';
import { type Position, dealAcross, isFreshDeal } from '../position';
import { GAMES, type Rules, resized } from '../rules';
import { type CardLine, isLabelledColumn } from './cardLine';
import { cardsOf } from './cards';
import type { ExpectedGame } from './games';
import { type Grid, gridsOf, isUneven } from './grid';
import { type Token, endOf } from './lines';
import { type Certainty, type Layout, mostCertain } from './script';

/** The lines that hold a board's columns. Together with `top` they hold each card once. */
export interface Tableau {
  readonly lines: readonly CardLine[];
  readonly top: Omit<Position, 'columns'>;
  /** A heading, a footer or a ruler, with one mark for each column. */
  readonly marks: readonly Token[];
  /** A heading, a top row or a label says that the lines are rows. */
  readonly isInRows: boolean;
}

export interface Board {
  /** It has as many free cells as the text shows. */
  readonly position: Position;
  readonly layout: Layout;
  readonly certainty: Certainty;
}

/** One way to make columns of the lines, before their number is compared with the game's. */
interface Way {
  readonly name: Layout['name'];
  readonly columns: Position['columns'];
  /** How certain it is if the game has this many columns. */
  readonly certainty: Certainty;
  /** If the game has more columns: how many empty ones are on the left, where the text shows that. */
  readonly emptyBefore?: number;
}

/** Mail and phones wrap lines of about this many characters or more. */
const WRAPPED_LENGTH = 30;

/** The most certain readings, the best first. */
export function boardsOf(tableau: Tableau, game: ExpectedGame): Board[] {
  const { lines, marks } = tableau;
  const width = game.rules.columns;
  const decks = deckBoards(tableau, game.rules);
  const grids = gridsOf(lines, marks);
  const ways = lines.some((line) => isLabelledColumn(line) && line.words.length > 0)
    ? labelledWays(tableau, grids, width)
    : bareWays(tableau, grids, width, decks.length > 0);
  const nearestFirst = sortBy(ways, [({ columns }) => Math.abs(columns.length - width)]);
  const sized = nearestFirst.flatMap((way) => sizedBoards(way, tableau, game));
  // If the lines can also be read in the expected size, a new deal of another size is only one of two guesses.
  const fitsAsItIs = nearestFirst[0]?.columns.length === width;
  const boards = sized.map((board): Board =>
    fitsAsItIs && board.position.columns.length !== width ? { ...board, certainty: 'guess' } : board,
  );
  return mostCertain([...decks, ...boards]);
}

/** A board with too few columns may have left out its empty ones, or be of a smaller game. */
function sizedBoards(
  { name, columns, certainty, emptyBefore }: Way,
  { lines, top }: Tableau,
  game: ExpectedGame,
): Board[] {
  const asItIs = (how: Certainty): Board => ({ position: { ...top, columns }, layout: { name }, certainty: how });
  const isDeal = name !== 'closed-rows' && isNewDeal({ ...top, columns });
  const addedColumns = game.rules.columns - columns.length;
  if (addedColumns === 0) return [asItIs(isDeal ? 'exact' : certainty)];
  const otherSize = asItIs(isDeal && !game.named ? 'likely' : 'guess');
  if (addedColumns < 0) return [otherSize];
  const padded = range(game.rules.columns).map(
    (column) => columns[column - Math.min(emptyBefore ?? 0, addedColumns)] ?? [],
  );
  const filled: Board = { position: { ...top, columns: padded }, layout: { name, addedColumns }, certainty: 'guess' };
  if (!game.named && columns.length === GAMES.freecell.columns) return [otherSize, filled];
  return [emptyBefore === 0 && !mayBeWrapped(lines) ? { ...filled, certainty } : filled, otherSize];
}

/** Lines that start with `:` or `Column 1:`. */
function labelledWays({ lines, top }: Tableau, grids: readonly Grid[], width: number): Way[] {
  const columns = byLabels(lines);
  const byLines = lines.map(({ words }) => cardsOf(words));
  if (columns.length !== lines.length || !lines.every(isLabelledColumn))
    return [
      { name: 'columns', columns, certainty: 'likely' },
      { name: 'columns', columns: byLines, certainty: 'guess' },
    ];
  // Some programs start each row of a new deal with a colon too.
  const rows = lines.length === width ? [] : grids.map((grid) => rowsOf(grid, 'guess'));
  return [
    { name: 'columns', columns, certainty: 'exact' },
    ...rows.filter((way) => isNewDeal({ ...top, columns: way.columns })),
  ];
}

/** Lines without such labels are rows if they show a gap. Otherwise each way is a guess unless the other is ruled out. */
function bareWays({ lines, isInRows }: Tableau, grids: readonly Grid[], width: number, mayBeDeck: boolean): Way[] {
  const gapped = grids.filter(({ hasGap }) => hasGap);
  const mayBeIndented = gapped.some(({ isOneSpaceAGap, isGuess }) => isOneSpaceAGap && isGuess);
  if (gapped.length > 0) return gapped.map((grid) => rowsOf(grid, mayBeIndented ? 'guess' : 'likely'));

  const cards = lines.map(({ words }) => cardsOf(words));
  // The first line may be free cells without a label.
  const mayBeRows =
    isInRows || fitsRows(cards, width) || (cards[1]?.length === width && fitsRows(cards.slice(1), width));
  const certainty = mayBeRows || mayBeDeck || isUneven(lines) || mayBeWrapped(lines) ? 'guess' : 'likely';
  const blanks = lines.map(({ line }, at) => range(at > 0 ? Math.min(line.blanks, width) : 0));
  const withBlanks = cards.flatMap((column, at) => [...blanks[at]!.map(() => []), column]);
  const asColumns: Way[] = [{ name: 'columns', columns: cards, certainty }];
  if (cards.length < width && withBlanks.length === width)
    asColumns.push({ name: 'blank-columns', columns: withBlanks, certainty });
  if (!fitsRows(cards, Infinity)) return asColumns;

  const mayBeColumns = !isInRows && asColumns.some(({ columns }) => columns.length === width);
  const areFull = isInRows && cards.every(({ length }) => length === width);
  const isSound = ({ columns, keepsGaps }: Grid): boolean =>
    !mayBeColumns && (keepsGaps || areFull) && (isInRows || columns.length === width);
  const asRows = grids.map((grid) => rowsOf(grid, isSound(grid) ? 'likely' : 'guess'));
  const closed = range(cards[0]?.length ?? 0).map((place) => cards.flatMap((row) => row[place] ?? []));
  return [...asColumns, ...asRows, { name: 'closed-rows', columns: closed, certainty: 'guess' }];
}

function rowsOf({ columns, indent, hasGap, isOneSpaceAGap, isGuess }: Grid, certainty: Certainty): Way {
  const name = isOneSpaceAGap && hasGap ? 'spaced-rows' : 'rows';
  return { name, columns: columns.map(cardsOf), certainty: isGuess ? 'guess' : certainty, emptyBefore: indent };
}

/** No row of a board has more cards than the row above it. */
function fitsRows(lines: Way['columns'], width: number): boolean {
  return lines.every(({ length }, at) => length > 0 && length <= (lines[at - 1]?.length ?? width));
}

/** A column starts at each label or colon, wherever the lines break. */
function byLabels(lines: readonly CardLine[]): Card[][] {
  const columns: Token[][] = [];
  for (const cardLine of lines) {
    if (isLabelledColumn(cardLine) || columns.length === 0) columns.push([]);
    for (const field of cardLine.fields)
      if (field.text === ':') columns.push([]);
      else if (cardLine.words.includes(field)) columns.at(-1)!.push(field);
  }
  return columns.map(cardsOf);
}

/** A long line may go on in the next one, unless it ends as a long column does: in a run that the next does not continue. */
function mayBeWrapped(lines: readonly CardLine[]): boolean {
  const isRun = (words: readonly Token[]): boolean =>
    cardsOf(words).every((card, at, cards) => at === 0 || rankOf(card) + 1 === rankOf(cards[at - 1]!));
  return lines.some(({ line, words }, at) => {
    const next = lines[at + 1];
    if (!next?.words[0] || next.number !== undefined || next.sharedWord || endOf(line) < WRAPPED_LENGTH) return false;
    return !isRun(words.slice(-4)) || isRun([words.at(-1)!, next.words[0]]);
  });
}

/** A new deal on one line, or one whose lines have gained or lost a break. */
function deckBoards({ lines, top }: Tableau, rules: Rules): Board[] {
  const cards = lines.flatMap(({ words }) => cardsOf(words));
  const isWholeDeck = cards.length === DECK.length;
  const dealt = dealAcross(rules, [...cards, ...top.cells.filter((card) => card !== null)]);
  const across = isWholeDeck && rules.dealtToCells > 0 ? dealt : { ...top, columns: dealt.columns };
  if (!isWholeDeck && cards.length !== DECK.length - rules.dealtToCells) return [];
  if (!isFreshDeal(rules, across)) return [];
  if (lines.length === 1 && isEvenlySeparated(lines[0]!))
    return [{ position: across, layout: { name: 'across' }, certainty: 'exact' }];

  const endsOf = (lengths: readonly number[]): number[] =>
    lengths.map((_, at) => lengths.slice(0, at + 1).reduce((sum, length) => sum + length));
  const ends = endsOf(lines.map(({ words }) => words.length));
  const includesAll = (many: number[], few: number[]): boolean =>
    many.length > few.length && few.every((end) => many.includes(end));
  const differsByBreaks = (wanted: number[]): boolean => includesAll(ends, wanted) || includesAll(wanted, ends);
  const rowEnds = across.columns[0]!.map((_, row) => Math.min((row + 1) * rules.columns, cards.length));
  const columnEnds = endsOf(across.columns.map(({ length }) => length));
  const down = { ...top, columns: columnEnds.map((end, at) => cards.slice(columnEnds[at - 1] ?? 0, end)) };
  const boards: Board[] = [];
  if (differsByBreaks(columnEnds) && columnEnds.at(-1) === cards.length)
    boards.push({ position: down, layout: { name: 'down' }, certainty: 'guess' });
  if (differsByBreaks(rowEnds)) boards.push({ position: across, layout: { name: 'across' }, certainty: 'guess' });
  return boards;
}

/** Brackets or colons among the cards would be columns that have lost their line breaks. */
function isEvenlySeparated({ line, words }: CardLine): boolean {
  const between = words.slice(1).map(({ start }, at) => line.source.visible.slice(endOf(words[at]!), start));
  return new Set(between.map((text) => text.replace(/\s/g, ''))).size === 1;
}

/** Whether the columns are as long as a deal of some game leaves them. */
export function isNewDeal(position: Position): boolean {
  const sizes = Object.values(GAMES).map((game) => resized(game, position.columns.length, game.cells));
  return sizes.some((rules) => rules.ok && isFreshDeal(rules.value, position));
}
