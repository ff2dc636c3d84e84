// Which column each card of a board in rows stands in.
import type { CardLine } from './cardLine';
import { isPlaceholder } from './cardText';
import { type Token, endOf } from './lines';

export interface Grid {
  /** Each with a slot a column, up to its last card or placeholder. */
  readonly rows: readonly (readonly (Token | undefined)[])[];
  readonly width: number;
  /** The text has kept its spacing, so a row without a gap truly has none. */
  readonly keepsGaps: boolean;
  readonly startsAtMargin?: boolean;
}

/** Where a top row puts the first column, and how far apart it puts the columns. */
export interface Margin {
  readonly start: number;
  readonly step: number;
}

type Rows = readonly (readonly Token[])[];

/** A way to measure along a line. `gap` is the least that a missing card adds. */
interface Measure {
  readonly start: (cell: Token) => number;
  readonly end: (cell: Token) => number;
  readonly gap: number;
}

const BY_CHARACTERS: Measure = { start: ({ start }) => start, end: endOf, gap: 3 };
const BY_DELIMITERS: Measure = { start: delimitersBefore, end: delimitersBefore, gap: 1 };
/** No table is wider, and counting along longer lines would be slow. */
const WIDEST = 400;

export function delimitersBefore({ source, start }: Token): number {
  return source.visible.slice(0, Math.min(start, WIDEST)).split(/[\t,;|]/).length - 1;
}

/** Whether a card stands after a placeholder, or after a space that another card would fill. */
export function hasGaps(lines: readonly CardLine[]): boolean {
  if (lines.some(({ cells, words }) => words.some((word, index) => word !== cells[index]))) return true;
  const rows = lines.map(({ cells }) => cells).filter(({ length }) => length > 0);
  return measuresOf(rows).some((measure) => isSpread(rows, measure));
}

/** Nothing if the cards do not line up. */
export function gridOf(lines: readonly CardLine[], marks: readonly Token[], margin?: Margin): Grid | undefined {
  const rows = lines.map(({ cells }) => cells);
  const measures = measuresOf(rows);
  const spread = measures.find((measure) => isSpread(rows, measure));
  const measure = spread ?? measures[0]!;
  const isWide =
    measure === BY_CHARACTERS && (rows.every(isWidelySpaced) || (marks.length > 0 && isWidelySpaced(marks)));
  const keepsGaps = spread !== undefined || isWide || rows.flat().some(isPlaceholder);
  const edge = measure === BY_CHARACTERS ? margin : undefined;
  const lined =
    (marks.length > 0 && linedUp(rows, measure, marks)) ||
    ((spread || edge !== undefined) && linedUp(rows, measure, [], edge));
  if (lined) return { ...lined, keepsGaps };
  if (!measures.every((each) => areShortRowsClosed(rows, each))) return undefined;
  return { rows, width: Math.max(...rows.map(({ length }) => length)), keepsGaps: keepsGaps && !spread };
}

/** The rows of a table, each with a separator between every two cells, empty or not. Tabs may have become spaces. */
export function tableOf(lines: readonly CardLine[], separator: RegExp, widths: readonly number[]): Grid | undefined {
  const rows = lines.map(({ line, words }) => {
    const text = line.source.visible.slice(0, WIDEST);
    const cells = (/^\s*\|(.*)\|\s*$/.exec(text)?.[1] ?? text).split(separator).map((cell) => cell.trim());
    const isTable = cells.filter(Boolean).join() === words.map((word) => word.text).join();
    return isTable ? cells.map((cell) => words.find((word) => word.text === cell)) : [];
  });
  const width = widths.find((each) => rows.every(({ length }) => length === each));
  return width && rows.flat().includes(undefined) ? { rows, width, keepsGaps: true } : undefined;
}

function spaces(row: readonly Token[], { start, end }: Measure): number[] {
  return row.slice(1).map((cell, index) => start(cell) - end(row[index]!));
}

/** A forum that collapses spaces would have left single ones. */
function isWidelySpaced(row: readonly Token[]): boolean {
  return !spaces(row, BY_CHARACTERS).includes(1);
}

function measuresOf(rows: Rows): Measure[] {
  const isDelimited = rows.some((row) => row.length > 1 && !spaces(row, BY_DELIMITERS).includes(0));
  return isDelimited ? [BY_DELIMITERS, BY_CHARACTERS] : [BY_CHARACTERS];
}

function isSpread(rows: Rows, measure: Measure): boolean {
  const varies = (values: readonly number[]): boolean => Math.max(...values) - Math.min(...values) >= measure.gap;
  return varies(rows.flatMap((row) => spaces(row, measure))) || varies(rows.map((row) => measure.start(row[0]!)));
}

/** The rows, if all their cells start or all end at even steps. */
function linedUp(
  rows: Rows,
  measure: Measure,
  marks: readonly Token[],
  margin?: Margin,
): Omit<Grid, 'keepsGaps'> | undefined {
  for (const edgeOf of [measure.start, measure.end]) {
    const edges = [marks, ...rows].map((cells) => cells.map(edgeOf));
    const step = Math.min(...edges.flatMap((row) => row.slice(1).map((at, index) => at - row[index]!)));
    const left = Math.min(...rows.map((row) => row[0]!.start));
    const startsAtMargin = margin?.step === step;
    const emptyBefore = startsAtMargin ? Math.max(Math.round((left - margin.start) / step), 0) : 0;
    const origin = Math.min(...edges.flat()) - emptyBefore * step;
    const [marked, ...slots] = edges.map((row) => row.map((at) => (at - origin) / step));
    const width = Math.max(...marked!, ...slots.flat()) + 1;
    const fitsMarks = marks.length === 0 || (width === marks.length && marked!.every((slot, index) => slot === index));
    if (!fitsMarks || !(width <= WIDEST) || !slots.flat().every(Number.isInteger)) continue;
    const placed = slots.map((row, at) => Array.from({ length: width }, (_, slot) => rows[at]![row.indexOf(slot)]));
    return { rows: placed, width, startsAtMargin };
  }
  return undefined;
}

/** A short row starts in the first column and skips none, if it is spaced no wider than the full ones are. */
function areShortRowsClosed(rows: Rows, measure: Measure): boolean {
  const longest = Math.max(...rows.map(({ length }) => length));
  const full = rows.filter(({ length }) => length === longest);
  const widest = Math.max(...full.flatMap((row) => spaces(row, measure)));
  const indent = Math.max(...full.map((row) => measure.start(row[0]!)));
  return rows.every(
    (row) => measure.start(row[0]!) <= indent && spaces(row, measure).every((space) => space <= widest),
  );
}
