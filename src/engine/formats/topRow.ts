// The free cells and the foundations: after labels, as fc-solve displays them, or drawn above the rows as on screen.
import { range } from 'es-toolkit';
import { type Result, ok } from '../result';
import { CELL_RANGE, GAMES } from '../rules';
import { cardLineOf } from './cardLine';
import { type TopRow, isPlaceholder } from './cards';
import type { Fault } from './fault';
import { type Line, type Token, endOf, isWord, partOf, refuse } from './lines';
import { type BodyLine, TOP_LABEL, isDisplayLine, isOfTop } from './outline';

export interface Top extends TopRow {
  /** The lines that it was read from. */
  readonly lines: readonly Line[];
  /** It is drawn above a board in rows. */
  readonly isOverRows?: boolean;
  readonly hasCellsOnRight?: boolean;
  /** Its empty places are not marked, so which cards are in which free cells is unknown. */
  readonly isGuess?: boolean;
}

type Slots = (Token | undefined)[];

const CELL_RULER = /^---(?: ---){0,3}$/;
/** fc-solve prints each free cell right-aligned in this many characters. */
const CELL_WIDTH = 4;
const FOUNDATIONS = 4;

/** Every way to read the top row. If none of them makes a whole deck, the faults of the first one are reported. */
export function topsOf(lines: readonly BodyLine[], cellCount: number): Result<Top[], Fault[]> {
  const isBareLabel = (line: BodyLine | undefined): boolean => line?.looks === 'top' && line.text.endsWith(':');
  // `H-9 C-T D-K S-9` below a bare `Foundations:` is that label's value, and not fc-solve's display.
  const topLines = lines.filter(
    (line, at) => line.looks === 'top' && !(isDisplayLine(line) && isBareLabel(lines[at - 1])),
  );
  const inline = labelledTop(topLines, lines, false);
  if (!inline.ok) return inline;
  const below = labelledTop(topLines, lines, true);
  // A line with more cards than there are free cells is the board's first row.
  const fits = below.ok && below.value.cells.length <= cellCount;
  if (fits && below.value.lines.length > inline.value.lines.length) return ok([below.value, inline.value]);
  const drawn = topLines.length === 0 ? lineSetApart(lines) : undefined;
  if (drawn && hasOneBar(drawn)) return ok(drawnTops(drawn, cellCount));
  return ok([inline.value, ...(drawn ? drawnTops(drawn, cellCount) : [])]);
}

/** The first line of cards, if a bar, a rule, a heading or a blank line makes it look like a top row. */
function lineSetApart(lines: readonly BodyLine[]): Line | undefined {
  const [first, second, third] = lines.filter(({ looks }) => looks === 'cards');
  if (!first || !second || cardLineOf(first).kind) return undefined;
  const below = (line: BodyLine): BodyLine['looks'] | undefined => lines[lines.indexOf(line) + 1]?.looks;
  const isRuledOff = below(first) === 'heading' || (below(first) === 'rule' && (!third || below(second) !== 'rule'));
  const isBarred = hasOneBar(first) && !second.text.includes('|');
  return isRuledOff || isBarred || second.blanks > (third?.blanks ?? 0) ? first : undefined;
}

/** With `looksBelow`, a label that stands alone has its cards on the next line. */
function labelledTop(topLines: readonly Line[], all: readonly Line[], looksBelow: boolean): Result<Top, Fault[]> {
  let foundations: Token[] | undefined;
  let cells: Slots | undefined;
  const lines = [...topLines];
  for (const line of topLines) {
    if (isDisplayLine(line))
      return topLines[1] ? refuse(topLines[1], 'second-board') : displayedTop(all.slice(all.indexOf(line)));
    const [text] = line.text.split('#', 1) as [string];
    const labels = [...text.matchAll(TOP_LABEL)];
    for (const [at, { 0: label, 1: isHome, index }] of labels.entries()) {
      if (isHome ? foundations : cells) return refuse(line, 'second-board');
      const next = labels[at + 1]?.index;
      const { fields } = partOf(line, index + label.length, next);
      const below = all[all.indexOf(line) + 1];
      const isBelow =
        looksBelow && fields.length === 0 && next === undefined && below?.blanks === 0 && below.fields.every(isOfTop);
      if (isBelow) lines.push(below);
      const origin = line.start + index + label.length;
      // The spaces at the end of a line are empty free cells too.
      const rest = line.source.visible.slice(origin, next && line.start + next);
      if (isHome)
        foundations = (isBelow ? below.fields : fields).filter((field) => isWord(field) && !isPlaceholder(field));
      else
        cells = isBelow
          ? below.fields.map(held)
          : cellSlots(fields, origin, next ? rest.trimEnd() : rest.split('#', 1)[0]!);
    }
  }
  return ok({ foundations: foundations ?? [], cells: cells ?? [], lines });
}

/** An empty free cell may be a placeholder, an empty field of a table or blank padding. `text` starts at `origin`. */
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

/** As fc-solve pads them. Nothing unless each field ends where a slot does. */
function paddedSlots(fields: readonly Token[], origin: number, least: number): Slots | undefined {
  const slots = fields.map((field) => (endOf(field) - origin) / CELL_WIDTH - 1);
  if (!slots.every((slot) => Number.isInteger(slot) && slot >= 0 && slot <= CELL_RANGE.max)) return undefined;
  return range(Math.max(least, (slots.at(-1) ?? -1) + 1)).map((slot) => fields[slots.indexOf(slot)]);
}

/** fc-solve's display: four free cells a line, each line over its dashes, with the foundations beside the first. */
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

/** The ways to split a line above the rows into free cells and foundations. The deck shows which of them is right. */
function drawnTops(line: Line, cellCount: number): Top[] {
  const { cells: slots } = cardLineOf(line);
  const isGuess = ![cellCount, GAMES.freecell.cells].includes(slots.length - FOUNDATIONS);
  const topOf = (inCells: readonly Token[], atHome: readonly Token[], hasCellsOnRight = false): Top => ({
    cells: inCells.map(held),
    foundations: atHome.flatMap((slot) => held(slot) ?? []),
    lines: [line],
    isOverRows: true,
    hasCellsOnRight,
    isGuess,
  });
  const bar = hasOneBar(line)
    ? slots.filter(({ start }) => start < line.start + line.text.indexOf('|')).length
    : undefined;
  const cellsLeft = (split: number): Top => topOf(slots.slice(0, split), slots.slice(split));
  const cellsRight = (split: number): Top => topOf(slots.slice(split), slots.slice(0, split), true);
  if (bar !== undefined) return [cellsLeft(bar), cellsRight(bar)];
  if (!isGuess) return [cellsLeft(slots.length - FOUNDATIONS), cellsRight(FOUNDATIONS)];
  return range(Math.min(cellCount, slots.length) + 1).map(cellsLeft);
}

/** `|` or `||` between two groups of cells, and nowhere else. */
function hasOneBar({ text }: Line): boolean {
  return /^[^|]*\|\|?[^|]*$/.test(text);
}

function held(field: Token | undefined): Token | undefined {
  return field && !isPlaceholder(field) ? field : undefined;
}
