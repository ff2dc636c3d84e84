// Which column each card of a board in rows stands in.
import type { CardLine } from './cardLine';
import { isPlaceholder } from './cardText';
import type { Token } from './lines';

export interface Grid {
  /** Each with a slot a column, up to its last card or placeholder. */
  readonly rows: readonly (readonly (Token | undefined)[])[];
  readonly width: number;
  /** The text has kept its spacing, so a row without a gap truly has none. */
  readonly keepsGaps: boolean;
}

interface Span {
  readonly start: number;
  readonly end: number;
}

/** A way to measure along a line. `gap` is the least that a missing card adds. */
interface Measure {
  readonly span: (cell: Token) => Span;
  readonly gap: number;
}

const BY_CHARACTERS: Measure = { span: ({ start, text }) => ({ start, end: start + text.length }), gap: 3 };
const BY_DELIMITERS: Measure = {
  span({ source, start }) {
    const count = delimitersBefore(source.visible, start);
    return { start: count, end: count };
  },
  gap: 1,
};
/** No table is wider, and counting along longer lines would be slow. */
const WIDEST = 1000;

function delimitersBefore(text: string, end: number): number {
  return text.slice(0, Math.min(end, WIDEST)).split(/[\t,;|]/).length - 1;
}

function spaces(row: readonly Span[]): number[] {
  return row.slice(1).map(({ start }, index) => start - row[index]!.end);
}

function measured(lines: readonly CardLine[], { span }: Measure): Span[][] {
  return lines.map(({ cells }) => cells.map(span)).filter((row) => row.length > 0);
}

function measuresOf(lines: readonly CardLine[]): Measure[] {
  const isDelimited = measured(lines, BY_DELIMITERS).some((row) => row.length > 1 && !spaces(row).includes(0));
  return isDelimited ? [BY_DELIMITERS, BY_CHARACTERS] : [BY_CHARACTERS];
}

/** Whether a card stands after a placeholder, or after a space that another card would fill. */
export function hasGaps(lines: readonly CardLine[]): boolean {
  if (lines.some(({ cells, words }) => words.some((word, index) => word !== cells[index]))) return true;
  return measuresOf(lines).some((measure) => isSpread(measured(lines, measure), measure.gap));
}

function isSpread(rows: readonly Span[][], gap: number): boolean {
  const varies = (values: readonly number[]): boolean => Math.max(...values) - Math.min(...values) >= gap;
  return varies(rows.flatMap(spaces)) || varies(rows.map((row) => row[0]!.start));
}

/** Nothing if the cards do not line up. */
export function gridOf(lines: readonly CardLine[], marks: readonly Token[]): Grid | undefined {
  const measures = measuresOf(lines);
  const telling = measures.find((measure) => isSpread(measured(lines, measure), measure.gap));
  const measure = telling ?? measures[0]!;
  const keepsGaps =
    telling !== undefined ||
    lines.some(({ cells }) => cells.some(isPlaceholder)) ||
    (measure === BY_CHARACTERS && measured(lines, measure).every((row) => !spaces(row).includes(1)));
  const lined = (marks.length > 0 && linedUp(lines, marks, measure)) || (telling && linedUp(lines, [], measure));
  if (lined) return { ...lined, keepsGaps };
  if (!measures.every((each) => areShortRowsClosed(measured(lines, each)))) return undefined;
  const rows = lines.map(({ cells }) => cells);
  return { rows, width: Math.max(...rows.map(({ length }) => length)), keepsGaps: keepsGaps && !telling };
}

/** The rows of a table whose tabs have become spaces: each has as many, and a gap is one more between two cards. */
export function spacedGridOf(lines: readonly CardLine[]): Grid | undefined {
  const split = lines.map(({ line }) => line.source.visible.split(' ', WIDEST));
  const width = split[0]?.length ?? 0;
  const isTable = (cells: readonly string[], row: number): boolean =>
    cells.length === width && cells.filter(Boolean).join() === lines[row]!.words.map(({ text }) => text).join();
  if (!split.every(isTable) || !split.flat().includes('')) return undefined;
  const rows = split.map((cells, row) => {
    const words = [...lines[row]!.words];
    return cells.map((cell) => (cell ? words.shift() : undefined));
  });
  return { rows, width, keepsGaps: true };
}

/** The rows, if all their cells start or all end at even steps. */
function linedUp(
  lines: readonly CardLine[],
  marks: readonly Token[],
  { span }: Measure,
): Omit<Grid, 'keepsGaps'> | undefined {
  const all = [marks, ...lines.map(({ cells }) => cells)];
  for (const edge of ['start', 'end'] as const) {
    const edges = all.map((cells) => cells.map((cell) => span(cell)[edge]));
    const origin = Math.min(...edges.flat());
    const step = Math.min(...edges.flatMap((row) => row.slice(1).map((at, index) => at - row[index]!)));
    const [marked, ...slots] = edges.map((row) => row.map((at) => (at - origin) / step));
    const width = Math.max(...marked!, ...slots.flat()) + 1;
    const fitsMarks = marks.length === 0 || (width === marks.length && marked!.every((slot, index) => slot === index));
    if (!fitsMarks || !(width <= WIDEST) || step === Infinity || !slots.flat().every(Number.isInteger)) continue;
    const rows = slots.map((row, index) =>
      Array.from({ length: width }, (_, slot) => lines[index]!.cells[row.indexOf(slot)]),
    );
    return { rows, width };
  }
  return undefined;
}

/** A short row starts in the first column and skips none, if it is spaced no wider than the full ones are. */
function areShortRowsClosed(rows: readonly Span[][]): boolean {
  const longest = Math.max(...rows.map(({ length }) => length));
  const full = rows.filter(({ length }) => length === longest);
  const [widest, indent] = [Math.max(...full.flatMap(spaces)), Math.max(...full.map((row) => row[0]!.start))];
  return rows.every((row) => row[0]!.start <= indent && spaces(row).every((space) => space <= widest));
}
