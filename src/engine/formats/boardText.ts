// Finds the parts of a board among the lines of a text, and checks that they hold a whole deck.
import { DECK } from '../card';
import type { Position } from '../position';
import { type Result, ok } from '../result';
import { COLUMN_RANGE, type Rules } from '../rules';
import { type CardLine, cardLineOf, headingOf, isColumnCount, isLabelledColumn } from './cardLine';
import { isCardWord, readFoundation } from './cardText';
import { checkDeck } from './deck';
import type { Fault } from './fault';
import { mostly, refuse } from './lines';
import { isRemark } from './moveList';
import { isMoveWord, readSentence } from './moveText';
import type { BodyLine } from './outline';
import type { Tableau } from './tableau';
import { type Top, drawnTops, hasOneBar, labelledTop } from './topRow';

export interface BoardText {
  /** With each line as a column. */
  readonly position: Position;
  readonly tableau: Omit<Tableau, 'widths'>;
  readonly hasCellsOnRight: boolean;
}

/** The lines above a board's columns, the ways to read the board, and the lines below it. */
interface Sections {
  readonly above: readonly BodyLine[];
  readonly boards: Result<readonly BoardText[], Fault[]>;
  readonly below: readonly BodyLine[];
}

const LONGEST_CARD = 3;
const COLUMN_RULER = /^--(?: +--)+$/;

/** Only the deck can tell whether a first line that is set apart is a top row, and which side has the free cells. */
export function findBoard(lines: readonly BodyLine[], likely: Rules): Sections {
  const topLines = lines.filter(({ looks }) => looks === 'top');
  const top = labelledTop(topLines, lines);
  if (!top.ok) return { above: [], boards: top, below: [] };
  const plain = divide(lines, top.value);
  const [first, second, third] = lines.filter(({ looks }) => looks === 'cards');
  if (topLines.length > 0 || !first || !second || cardLineOf(first).kind) return plain;

  const ruleBelow = (line: BodyLine): BodyLine | undefined =>
    lines.slice(lines.indexOf(line) + 1, lines.indexOf(line) + 2).find(({ looks }) => looks === 'rule');
  const rule = third && ruleBelow(second) ? undefined : ruleBelow(first);
  const isBarred = hasOneBar(first) && !second.text.includes('|');
  const isAboveHeading = lines[lines.indexOf(first) + 1]?.looks === 'heading';
  if (!rule && !isBarred && !isAboveHeading && first.blanks.below <= second.blanks.below) return plain;
  const drawn = drawnTops(first, second, likely.cells).map((each, side) => divide(lines, each, side > 0));
  const boards = drawn.flatMap((sections) => (sections.boards.ok ? sections.boards.value : []));
  const whole = drawn.find((sections) => sections.boards.ok);
  // Aces alone fit either side. They are at home if the other side is empty, since nobody parks an ace.
  const isUsual = boards[0]?.position.cells.every((card) => card === null);
  if (whole) return { ...whole, boards: ok(isUsual ? boards.slice(0, 1) : boards) };
  // The first row of a Markdown table is ruled off too.
  if (!isBarred && (!rule || rule.text.includes('|'))) return plain;
  if (drawn[0]) return plain.boards.ok ? plain : drawn[0];
  return { ...plain, boards: refuse(first, 'lost-gaps') };
}

function divide(all: readonly BodyLine[], top: Top, hasCellsOnRight = false): Sections {
  const topLines = new Set(top.lines);
  const lines = all.filter((line) => line.looks !== 'rule' && line.text[0] !== '#' && !topLines.has(line));
  const held = top.cells.filter(Boolean).length;
  const atHome = top.foundations.reduce((sum, word) => sum + (readFoundation(word)?.rank ?? 0), 0);
  const { start, cardLines } = findCardLines(lines, DECK.length - held - atHome);
  const end = start + cardLines.length;
  const above = lines.slice(0, start);
  const hasFooter = lines[end]?.looks === 'heading';
  const sections = { above, below: lines.slice(hasFooter ? end + 1 : end) };
  const decline = (...cause: Parameters<typeof refuse>): Sections => ({ ...sections, boards: refuse(...cause) });

  const early = above.find(({ looks, words, text }) => looks === 'moves' && words.length > 1 && /\d/.test(text));
  if (early) return decline(early, 'moves-above-board');
  const headingLine = above.find(({ looks }) => looks === 'heading') ?? (hasFooter ? lines[end] : undefined);
  const heading = headingLine && headingOf(headingLine);
  if (heading?.isInOrder === false) return decline(headingLine!, 'heading-order');
  const first = cardLines[0]?.line ?? top.lines[0] ?? all[0]!;
  const position = checkDeck(
    top,
    cardLines.map(({ words }) => words),
    first,
  );
  if (!position.ok) return { ...sections, boards: position };
  const odd = cardLines.find(
    ({ sharedWord }) => sharedWord && cardLines.some((line) => line.sharedWord?.text !== sharedWord.text),
  );
  if (odd) return decline(odd.sharedWord!, 'not-a-card');
  const endless = cardLines.find(({ cells }) => cells.length > 2 * DECK.length);
  if (endless) return decline(endless.line, 'column-range');
  // Lines are read in order, so labels that give another order must not pass unnoticed.
  const base = cardLines[0]?.number === 0 ? 0 : 1;
  const stray = cardLines.findIndex(({ number }, index) => number !== undefined && (number - base - index) % 10 !== 0);
  if (stray >= 0)
    return decline(cardLines[stray]!.line, {
      code: 'label-order',
      found: cardLines[stray]!.number!,
      expected: base + stray,
    });

  const ruler = all.find(
    ({ looks, text, fields }) => looks === 'rule' && isColumnCount(fields.length) && COLUMN_RULER.test(text),
  );
  const tableau = {
    lines: withoutDashes(cardLines),
    first,
    marks: heading?.labels ?? ruler?.fields ?? [],
    margin: top.margin,
    isInRows: Boolean(top.isOverRows || heading || cardLines.some(({ kind }) => kind === 'row')),
    held,
  };
  return { ...sections, boards: ok([{ position: position.value, tableau, hasCellsOnRight }]) };
}

/** The run of lines that holds `count` cards, with the empty columns among and around them. */
function findCardLines(lines: readonly BodyLine[], count: number): { start: number; cardLines: CardLine[] } {
  let start = lines.findIndex(
    ({ looks, text, words }) => looks === 'cards' || (text[0] === ':' && words.some(isCardWord)),
  );
  const model = lines[start] && cardLineOf(lines[start]!);
  // A number or a word alone is an empty column only where the other columns are labelled so too.
  const isColumn = (line: CardLine): boolean =>
    line.sharedWord ? line.sharedWord.text === model?.sharedWord?.text : isLabelledColumn(line);
  const isNumbered = ({ number }: CardLine): boolean => number !== undefined && model?.number !== undefined;
  const isEmptyColumn = (line: CardLine): boolean =>
    line.words.length === 0 && (isColumn(line) || isNumbered(line) || (line.cells.length > 0 && !line.sharedWord));
  if (start < 0) start = lines.length;
  for (let left = DECK.length; left > 0 && start > 0 && isEmptyColumn(cardLineOf(lines[start - 1]!)); left--) start--;

  const cardLines: CardLine[] = [];
  let left = count;
  for (const line of lines.slice(start, start + DECK.length + 1)) {
    const cardLine = cardLineOf(line);
    const isOther =
      line.looks === 'heading' || mostly(cardLine.words, isMoveWord) || isRemark(line) || readSentence(line);
    const awaitsCards = left > 0 && (line.looks === 'cards' || !isOther);
    if (!awaitsCards && !isColumn(cardLine) && !isEmptyColumn(cardLine)) break;
    // A mistyped card stands for one, and a longer word for none.
    left -= cardLine.words.filter(({ text }) => text.length <= LONGEST_CARD).length;
    cardLines.push(cardLine);
  }
  return { start, cardLines };
}

/** A dash before every line, or between every two cards, is not a gap. */
function withoutDashes(lines: readonly CardLine[]): readonly CardLine[] {
  const isList = lines.every(({ cells, words }) => cells.length === words.length + 1 && /^[-*]$/.test(cells[0]!.text));
  const isDashed =
    lines.some(({ cells }) => cells.length > COLUMN_RANGE.max) &&
    lines.every(({ cells, words }) => words.every((word, index) => word === cells[2 * index]));
  return isList || isDashed ? lines.map((line) => ({ ...line, cells: line.words })) : lines;
}
