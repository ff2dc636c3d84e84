// A board with a line a column.
import { DECK, rankOf } from '../card';
import { ok } from '../result';
import { COLUMN_RANGE } from '../rules';
import { isColumnCount, isLabelledColumn } from './cardLine';
import { cardsOf } from './deck';
import { hasGaps } from './grid';
import { type Token, refuse } from './lines';
import {
  type Layout,
  type Layouts,
  type Tableau,
  dealtAcross,
  dealtLengths,
  isExpectedDeal,
  isNewDeal,
} from './tableau';

export function readColumns(tableau: Tableau): Layouts {
  const { lines, widths, first } = tableau;
  const plain: Layout = { name: 'columns', columns: lines.map(({ words }) => words) };
  if (lines.some(isLabelledColumn)) {
    // A line that lacks the label of the others may be the end of the one above it.
    const isMixed =
      lines.some((line) => isLabelledColumn(line) && line.words.length > 0) && !lines.every(isLabelledColumn);
    return isMixed && !widths.includes(lines.length) ? miscounted(tableau) : ok([plain]);
  }
  if (tableau.isInRows) return undefined;
  if (hasGaps(lines)) return isExpectedDeal(tableau, plain) ? ok([plain]) : undefined;

  const isProved = isNewDeal(tableau, plain.columns) || lines.every(({ number }) => number !== undefined);
  const isWhole = widths.includes(lines.length) || (isColumnCount(lines.length) && isProved);
  if (isWhole && mayBeRowsUnderTop(plain.columns)) return refuse(first, 'lost-gaps');
  const layouts = [
    ...(isWhole ? [plain] : []),
    ...(lines.length < widths[0]! || !isWhole ? withBlankColumns(tableau) : []),
  ];
  const broken = brokenDeal(tableau);
  if (layouts.length > 0) return ok([...layouts, ...(broken?.layout ? [broken.layout] : [])]);
  return broken ? refuse(broken.line, 'broken-deal') : miscounted(tableau);
}

function miscounted({ first, lines, widths }: Tableau): Layouts {
  return refuse(first, { code: 'column-count', found: lines.length, expected: widths[0]! });
}

/** Where there are too few lines, blank ones may be the empty columns. */
function withBlankColumns({ lines, widths }: Tableau): Layout[] {
  const empty = (count = 0): Token[][] => Array.from({ length: Math.min(count, COLUMN_RANGE.max + 1) }, () => []);
  const inner = lines.flatMap(({ line, words }, index) => [...empty(index > 0 ? line.blanks.above : 0), words]);
  const layouts: Layout[] = widths.includes(inner.length) ? [{ name: 'blank-columns', columns: inner }] : [];
  const above = empty(lines[0]?.line.blanks.above);
  const below = empty(lines.at(-1)?.line.blanks.below);
  if (inner.length === widths[0] || !widths.includes(above.length + inner.length + below.length)) return layouts;
  return [
    ...layouts,
    { name: 'blank-columns', columns: [...above, ...inner, ...below] },
    // Blank lines above the cards may be only spacing, with those below them lost.
    { name: 'last-columns-empty', columns: [...inner, ...below, ...above] },
  ];
}

/** Below the first line come rows, if they are as wide as the board and, as columns, longer than play can explain. */
function mayBeRowsUnderTop(columns: Layout['columns']): boolean {
  const width = columns.length;
  const rows = columns.slice(1);
  if (rows[0]!.length !== width || rows.some(({ length }, at) => at > 0 && length > rows[at - 1]!.length)) return false;
  const dealt = Math.ceil(DECK.length / width);
  return rows
    .map(cardsOf)
    .some((cards) => cards.some((card, at) => at >= dealt && rankOf(card) + 1 !== rankOf(cards[at - 1]!)));
}

/** A new deal with a stray line break, and the line that it ends. In rows, it may have as many lines as columns. */
function brokenDeal({ lines, widths }: Tableau): { line: Token; layout?: Layout } | undefined {
  const cards = lines.flatMap(({ words }) => words);
  const ends = lines.map(({ words }) => cards.indexOf(words.at(-1)!) + 1);
  for (const width of cards.length === DECK.length ? widths : []) {
    const lengths = dealtLengths(width, cards.length);
    const rowEnds = Array.from({ length: lengths[0]! }, (_, row) => Math.min((row + 1) * width, cards.length));
    const columnEnds = lengths.map((_, column) => lengths.slice(0, column + 1).reduce((sum, length) => sum + length));
    const wanted = [rowEnds, columnEnds].find(
      (all) => all.length < ends.length && all.every((end) => ends.includes(end)),
    );
    if (!wanted) continue;
    const { line } = lines[ends.findIndex((end) => !wanted.includes(end))] ?? lines[0]!;
    return {
      line,
      layout: wanted === rowEnds ? { name: 'broken-rows', columns: dealtAcross(cards, width) } : undefined,
    };
  }
  return undefined;
}
