// The free cells and the foundations: after labels, as fc-solve displays them, or as they look on screen.
import { type Result, ok } from '../result';
import { CELL_RANGE, GAMES } from '../rules';
import { cardLineOf } from './cardLine';
import { isPlaceholder, readFoundation } from './cardText';
import type { TopRow } from './deck';
import type { Fault } from './fault';
import { type Margin, delimitersBefore } from './grid';
import { type Line, type Token, endOf, partOf, refuse } from './lines';

export interface Top extends TopRow {
  /** The lines that gave it. */
  readonly lines: readonly Line[];
  /** It is drawn above a board in rows. */
  readonly isOverRows?: boolean;
  readonly margin?: Margin;
}

type Slots = (Token | undefined)[];

const LABEL = /"?\b(?:(foundations?|founds?|home ?cells?|homes?)|free ?cells?|free|fc|cells|depots?|reserves?)\s?:/gi;
const DISPLAYED_FOUNDATIONS = /H-\w\w? C-\w\w? D-\w\w? S-\w\w?$/;
const CELL_RULER = /^---(?: ---){0,3}$/;
/** fc-solve prints each free cell right-aligned in this many characters. */
const CELL_WIDTH = 4;
const FOUNDATIONS = 4;

export function isTopLine(line: Line): boolean {
  if (line.text.search(LABEL) !== 0) return isDisplayLine(line);
  // `FreeCell: Game #617` is a title, and `Home: 555 0100` a signature.
  const isEverydayWord = /^(?:free ?cell|free|home|reserve)\s?:/i.test(line.text);
  const values = line.words.filter(({ text }) => !text.includes(':'));
  const isOfBoard = (word: Token): boolean => isPlaceholder(word) || readFoundation(word) !== undefined;
  return !isEverydayWord || values.some(isOfBoard) || (values.length === 0 && !line.text.includes('#'));
}

function isDisplayLine({ words, text }: Line): boolean {
  return words.length <= 8 && DISPLAYED_FOUNDATIONS.test(text) && !text.includes(':');
}

/** From the lines for which `isTopLine` holds. */
export function labelledTop(topLines: readonly Line[], all: readonly Line[]): Result<Top, Fault[]> {
  let foundations: Token[] | undefined;
  let cells: Slots | undefined;
  for (const line of topLines) {
    if (isDisplayLine(line))
      return topLines[1] ? refuse(topLines[1], 'second-board') : displayedTop(all.slice(all.indexOf(line)));
    const [text] = line.text.split('#', 1) as [string];
    const labels = [...text.matchAll(LABEL)];
    for (const [at, { 0: label, 1: isHome, index }] of labels.entries()) {
      if (isHome ? foundations : cells) return refuse(line, 'second-board');
      const next = labels[at + 1]?.index;
      const { fields, words } = partOf(line, index + label.length, next);
      // The spaces at the end of a line are empty free cells too.
      const rest = line.source.visible.slice(line.start + index + label.length, next && line.start + next);
      if (isHome) foundations = words.filter((word) => !isPlaceholder(word));
      else cells = cellSlots(fields, line.start + index + label.length, next ? rest.trimEnd() : rest.split('#', 1)[0]!);
    }
  }
  return ok({ foundations: foundations ?? [], cells: cells ?? [], lines: topLines });
}

/** An empty free cell may be a placeholder, an empty cell of a table or blank padding. `text` starts at `origin`. */
function cellSlots(fields: readonly Token[], origin: number, text: string): Slots {
  if (fields.length === 1 && /^\(?(?:none|empty)/i.test(fields[0]!.text)) return [];
  const lead = /^"?[\t,;]/.exec(text)?.[0].length ?? 0;
  if (/[\t,;]/.test(text.slice(lead)))
    return fields.flatMap((field, index) => {
      const from = index > 0 ? endOf(fields[index - 1]!) - origin : lead;
      const gaps = text.slice(from, field.start - origin).split(/[\t,;]/, CELL_RANGE.max).length - (index > 0 ? 2 : 1);
      return [...Array<undefined>(Math.max(gaps, 0)).fill(undefined), held(field)];
    });
  const width = text.length / CELL_WIDTH;
  const padded = paddedSlots(fields, origin, Number.isInteger(width) && width <= CELL_RANGE.max ? width : 0);
  return (padded ?? fields).map(held);
}

/** Nothing unless each field ends where a slot does. */
function paddedSlots(fields: readonly Token[], origin: number, least: number): Slots | undefined {
  return inSlots(fields, least, (field) => (endOf(field) - origin) / CELL_WIDTH - 1);
}

function inSlots(fields: readonly Token[], least: number, slotOf: (field: Token) => number): Slots | undefined {
  const slots = fields.map(slotOf);
  const isSlot = (slot: number, index: number): boolean =>
    Number.isInteger(slot) && slot > (slots[index - 1] ?? -1) && slot <= CELL_RANGE.max + FOUNDATIONS;
  if (!slots.every(isSlot)) return undefined;
  return Array.from({ length: Math.max(least, (slots.at(-1) ?? -1) + 1) }, (_, slot) => fields[slots.indexOf(slot)]);
}

/** Four free cells a line, each line over its dashes, with the foundations beside the first. */
function displayedTop(lines: readonly Line[]): Result<Top, Fault[]> {
  const { words } = lines[0]!;
  const isRuler = (line: Line | undefined): boolean => CELL_RULER.test(line?.text ?? '');
  const cells: Slots = [];
  let cards = words.slice(0, -FOUNDATIONS);
  let end = 1;
  for (; end < CELL_RANGE.max && (isRuler(lines[end]) || (cards.length === 0 && isRuler(lines[end + 1]))); end++) {
    const line = lines[end]!;
    const slots = isRuler(line) ? paddedSlots(cards, line.start - 1, line.fields.length) : [];
    if (!slots) break;
    cells.push(...slots);
    cards = [...line.words];
  }
  if (cards[0]) return refuse(cards[0], 'stray-cell');
  return ok({ foundations: words.slice(-FOUNDATIONS), cells, lines: lines.slice(0, end), isOverRows: true });
}

/** The two ways to take a line that stands over the rows: free cells on the left, and on the right. None if its gaps are lost. */
export function drawnTops(line: Line, firstRow: Line, cellCount: number): Top[] {
  const { cells } = cardLineOf(line);
  const bar = line.start + line.text.indexOf('|');
  const left = hasOneBar(line) ? cells.filter(({ start }) => start < bar).length : undefined;
  const isMarked = [cellCount, GAMES.freecell.cells].includes(cells.length - FOUNDATIONS);
  const slots = isMarked ? [...cells] : slotsOver(cells, cardLineOf(firstRow).cells);
  if (!slots) return [];
  const topOf = (inCells: Slots, atHome: Slots): Top => ({
    cells: inCells.map(held),
    foundations: atHome.flatMap((slot) => held(slot) ?? []),
    lines: [line],
    isOverRows: true,
    margin:
      isMarked && left !== 0 ? { start: edgeOf(cells[0]!), step: edgeOf(cells[1]!) - edgeOf(cells[0]!) } : undefined,
  });
  const split = isMarked ? (left ?? slots.length - FOUNDATIONS) : GAMES.freecell.cells;
  const usual = topOf(slots.slice(0, split), slots.slice(split));
  return isMarked ? [usual, topOf(slots.slice(left ?? FOUNDATIONS), slots.slice(0, left ?? FOUNDATIONS))] : [usual];
}

/** A card in brackets starts at its bracket, as an empty pair does. */
function edgeOf({ source, start }: Token): number {
  return source.visible[start - 1] === '[' ? start - 1 : start;
}

/** `|` or `||` between two groups of cells, and nowhere else. */
export function hasOneBar({ text }: Line): boolean {
  return /^[^|]*\|\|?[^|]*$/.test(text);
}

/** Where blanks are the empty slots, each card belongs to the column that it stands over. */
function slotsOver(cells: readonly Token[], row: readonly Token[]): Slots | undefined {
  if (row.length !== GAMES.freecell.columns || !cells[0]) return undefined;
  const [first, second] = row as [Token, Token];
  if (delimitersBefore(second) > delimitersBefore(first))
    return inSlots(cells, row.length, (cell) => delimitersBefore(cell) - delimitersBefore(first));
  const step = (row.at(-1)!.start - first.start) / (row.length - 1);
  const keepsSpaces = [cells[0], first].some(({ source }) => source.visible.includes('  '));
  return keepsSpaces ? inSlots(cells, row.length, ({ start }) => Math.round((start - first.start) / step)) : undefined;
}

function held(field: Token | undefined): Token | undefined {
  return field && !isPlaceholder(field) ? field : undefined;
}
