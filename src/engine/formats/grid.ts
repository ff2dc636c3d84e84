// Which column each card stands in, when a board's lines are rows.
import { range } from 'es-toolkit';
import { COLUMN_RANGE } from '../rules';
import type { CardLine } from './cardLine';
import { isPlaceholder } from './cards';
import { type Token, endOf } from './lines';

export interface Grid {
  readonly columns: readonly (readonly Token[])[];
  /** Some card stands to the right of a gap. Lines that are columns never look like that. */
  readonly hasGap: boolean;
  /** A gap would have survived in this text, so a row that shows none has none. */
  readonly keepsGaps: boolean;
  /** How many more columns would fit on the left, if the spacing tells. */
  readonly indent?: number;
  /** The spacing has another meaning too: an indent, or an empty column between every two. */
  readonly isGuess?: boolean;
  readonly isOneSpaceAGap?: boolean;
}

type Rows = readonly (readonly Token[])[];
type Slots = readonly (readonly (Token | undefined)[])[];
type Measure = (cell: Token) => number;

const SEPARATOR = /[\t,;|]/;
/** No table is wider than this many characters, and counting along longer lines would be slow. */
const WIDEST = 400;
/** A card and the space after it. */
const CARD_WIDTH = 3;

const startOf: Measure = ({ start }) => start;
const separatorsBefore: Measure = ({ source, start }) =>
  source.visible.slice(0, Math.min(start, WIDEST)).split(SEPARATOR).length - 1;

/** Every way to place the cards that puts none below a gap. `marks` are a heading or a ruler, one for each column. */
export function gridsOf(lines: readonly CardLine[], marks: readonly Token[]): Grid[] {
  const rows = lines.map(({ cells }) => cells);
  if (rows.some(({ length }) => length === 0)) return [];
  const isSeparated = rows.some((row) => row.length > 1 && !steps(row, separatorsBefore).includes(0));
  const isWide = !rows.flatMap(spaces).includes(1) || (marks.length > 0 && !spaces(marks).includes(1));
  const keepsGaps = isSeparated || isWide || rows.flat().some(isPlaceholder);
  const hasEmptyField = rows.some((row) => steps(row, separatorsBefore).some((step) => step > 1));
  const measures = [...(isSeparated ? [separatorsBefore] : []), ...(hasEmptyField ? [] : [startOf, endOf])];
  const aligned = (heading: readonly Token[]): Grid[] =>
    measures.flatMap((measure) => linedUp(rows, heading, measure, keepsGaps));
  const underMarks = marks.length > 0 ? aligned(marks) : [];
  if (underMarks.length > 0) return underMarks;
  const tables = [
    ...tableOf(lines, SEPARATOR),
    ...tableOf(lines, / /).map((grid) => ({ ...grid, isOneSpaceAGap: true, isGuess: grid.columns[0]!.length === 0 })),
  ];
  const grids = [...tables, ...aligned([])];
  const isPlain = isClosedUp(rows) && !isSpread(lines) && !hasEmptyField;
  return grids.length === 0 && isPlain ? gridOf(rows, { keepsGaps }) : grids;
}

/** Whether the cards are spaced or indented unevenly, by more than the padding around a `10`. */
export function isUneven(lines: readonly CardLine[]): boolean {
  const padding = lines.some(({ words }) => words.some(({ text }) => text.length > 2)) ? 1 : 0;
  const indents = lines.flatMap(({ cells, number }) => (number === undefined && cells[0] ? [cells[0].start] : []));
  const all = [lines.flatMap(({ cells }) => spaces(cells)), indents];
  return all.some((widths) => Math.max(...widths) - Math.min(...widths) > padding);
}

/** Whether the spaces between the cards differ by the width of a card, which suggests gaps. */
function isSpread(lines: readonly CardLine[]): boolean {
  const all = lines.flatMap(({ cells }) => spaces(cells));
  return Math.max(...all) - Math.min(...all) >= CARD_WIDTH;
}

function gridOf(slots: Slots, facts: Pick<Grid, 'keepsGaps' | 'indent' | 'isGuess'>): Grid[] {
  const width = Math.max(...slots.map(({ length }) => length));
  const columns = range(width).map((): Token[] => []);
  let hasGap = false;
  for (const [depth, row] of slots.entries()) {
    const cards = row.filter((cell) => cell && !isPlaceholder(cell));
    hasGap ||= cards.some((card, index) => card !== row[index]);
    for (const card of cards) if (columns[row.indexOf(card)]!.push(card!) !== depth + 1) return [];
  }
  return width <= COLUMN_RANGE.max ? [{ ...facts, columns, hasGap }] : [];
}

/** Rows that all have the same number of separators, with an empty field for each gap. */
function tableOf(lines: readonly CardLine[], separator: RegExp): Grid[] {
  const slots = lines.map(({ line, words }) => {
    const text = line.source.visible.slice(0, WIDEST);
    const fields = (/^\s*\|(.*?)(?:\|\s*)?$/.exec(text)?.[1] ?? text).split(separator).map((field) => field.trim());
    const isTable = fields.filter(Boolean).join() === words.map((word) => word.text).join();
    return isTable ? fields.map((field) => words.find((word) => word.text === field)) : [];
  });
  const width = slots[0]?.length ?? 0;
  const isTable = width >= COLUMN_RANGE.min && slots.every(({ length }) => length === width);
  return isTable && slots.flat().includes(undefined) ? gridOf(slots, { keepsGaps: true }) : [];
}

/** Rows whose cells all stand at even steps. */
function linedUp(rows: Rows, marks: readonly Token[], measure: Measure, keepsGaps: boolean): Grid[] {
  const all = [marks, ...rows];
  const isTable = measure === separatorsBefore;
  const step = isTable ? 1 : Math.min(...all.flatMap((row) => steps(row, measure)));
  // A table may have one separator, such as `|`, before its first column.
  const origin = Math.min(...all.flat().map(measure), isTable ? 1 : Infinity);
  const [marked, ...places] = all.map((row) => row.map((cell) => (measure(cell) - origin) / step));
  const width = Math.max(...marked!, ...places.flat()) + 1;
  const fitsMarks = marks.length === 0 || (width === marks.length && marked!.every((place, index) => place === index));
  const isEven = places.every((row) => row.every((place, at) => Number.isInteger(place) && place !== row[at - 1]));
  if (!fitsMarks || !isEven || (!isTable && step < CARD_WIDTH) || !(width <= COLUMN_RANGE.max)) return [];
  const slots = places.map((row, at) => range(width).map((place) => rows[at]![row.indexOf(place)]));
  return gridOf(slots, {
    keepsGaps,
    indent: Math.floor(origin / step),
    isGuess: marks.length === 0 && step >= 2 * CARD_WIDTH,
  });
}

/** Short rows are spaced no wider than the full ones, so they start in the first column and skip none. */
function isClosedUp(rows: Rows): boolean {
  const longest = Math.max(...rows.map(({ length }) => length));
  const full = rows.filter(({ length }) => length === longest);
  const widest = Math.max(...full.flatMap(spaces));
  const indent = Math.max(...full.map((row) => row[0]!.start));
  return rows.every((row) => row[0]!.start <= indent && spaces(row).every((space) => space <= widest));
}

function steps(row: readonly Token[], measure: Measure): number[] {
  return row.slice(1).map((cell, index) => measure(cell) - measure(row[index]!));
}

function spaces(row: readonly Token[]): number[] {
  return row.slice(1).map((cell, index) => cell.start - endOf(row[index]!));
}
