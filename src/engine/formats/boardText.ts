// Finds the parts of a board among the lines of a text.
import { DECK } from '../card';
import { type Result, ok } from '../result';
import { COLUMN_RANGE } from '../rules';
import { type CardLine, cardLineOf, headingOf, holdsCards, isColumnCount } from './cardLine';
import { isCardWord } from './cardText';
import type { Fault } from './fault';
import { type Line, type Token, isRuler, mostly, refuse } from './lines';
import { isProse } from './moveList';
import { isMoveWord, isPlainlyMove, readSentence } from './moveText';
import { SECOND_BOARD, type TopRow, isTopLine, readFoundation, readTopRow } from './topRow';

export interface BoardText extends Pick<TopRow, 'foundations' | 'depots'> {
  /** Where a fault of the whole board is shown. */
  readonly first: Token;
  readonly tableau: readonly CardLine[];
  /** A mark for each column of a board in rows: a heading, a footer or a ruler. */
  readonly marks: readonly Token[];
  readonly isInRows: boolean;
  readonly titles: readonly Line[];
  readonly moveLines: readonly Line[];
}

/** Fewer than this may be mistyped moves. */
const TELLING_CARDS = 3;
const LONGEST_CARD = 3;
const COLUMN_RULER = /^--(?: +--)+$/;

/** `4h` is both a card and a move, so only a card such as `KS` tells of a board. */
function tellingCards({ words }: Line): number {
  return words.filter((word) => isCardWord(word) && !isMoveWord(word)).length;
}

export function holdsBoard(lines: readonly Line[]): boolean {
  let telling = 0;
  return lines.some((line) => {
    const count = tellingCards(line);
    if (count > 0 && holdsCards(cardLineOf(line))) telling += count;
    return telling >= TELLING_CARDS || isTopLine(line);
  });
}

/** A number above the cards is only a title. */
export function readBoardText(lines: readonly Line[]): Result<BoardText, Fault[]> {
  const top = readTopRow(lines);
  if (!top.ok) return top;
  const { foundations, depots, isDisplay } = top.value;
  const topLines = new Set(top.value.lines);
  const rest = lines.filter((line) => !topLines.has(line) && !line.text.startsWith('#') && !isRuler(line));
  const atTop = foundations.reduce(
    (sum, word) => sum + (readFoundation(word)?.rank ?? 0),
    depots.filter(Boolean).length,
  );
  const { titles, tableau, below } = divide(rest, DECK.length - atTop);

  const early = titles.find(({ words }) => words.length > 1 && mostly(words, isPlainlyMove));
  if (early && !headingOf(early)) return refuse(early, 'Moves belong below the board');
  const footer = below[0] && headingOf(below[0]);
  const heading = titles.map(headingOf).find(Boolean) ?? footer;
  if (heading && !heading.isInOrder) return refuse(heading.line, 'The columns are out of order');
  const ruler = lines.find(({ text, fields }) => isColumnCount(fields.length) && COLUMN_RULER.test(text));
  return ok({
    first: tableau[0]?.line ?? top.value.lines[0] ?? lines[0]!,
    foundations,
    depots,
    tableau: withoutDashes(tableau),
    marks: heading?.labels ?? ruler?.fields ?? [],
    isInRows: isDisplay || heading !== undefined,
    titles,
    moveLines: footer ? below.slice(1) : below,
  });
}

export function secondBoardIn(moveLines: readonly Line[]): Result<undefined, Fault[]> {
  let index = moveLines.findIndex(
    (line) => isTopLine(line) || (tellingCards(line) >= TELLING_CARDS && holdsBoard([line])),
  );
  if (index < 0) return ok(undefined);
  while (moveLines[index - 1]?.words.every(isCardWord)) index--;
  return refuse(moveLines[index]!, SECOND_BOARD);
}

/** Finds the lines that hold the tableau's `cardCount` cards. */
function divide(lines: readonly Line[], cardCount: number): { titles: Line[]; tableau: CardLine[]; below: Line[] } {
  // A number alone is an empty column only where the other columns are numbered too.
  const firstCards = lines.find(
    (line) => line.words.some(isCardWord) && (line.text[0] === ':' || holdsCards(cardLineOf(line))),
  );
  const isNumbered = firstCards !== undefined && cardLineOf(firstCards).number !== undefined;
  const isColumn = ({ kind }: CardLine): boolean => kind === 'column' || kind === 'colon';
  const isEmptyColumn = (line: CardLine): boolean =>
    line.words.length === 0 && (isColumn(line) || line.cells.length > 0 || (isNumbered && line.number !== undefined));

  const first = lines.findIndex(
    (line) => line === firstCards || (line.words.length < 4 && isEmptyColumn(cardLineOf(line))),
  );
  const start = first < 0 ? lines.length : first;
  const tableau: CardLine[] = [];
  for (let left = cardCount; start + tableau.length < lines.length && tableau.length <= DECK.length;) {
    const line = cardLineOf(lines[start + tableau.length]!);
    const isOther = mostly(line.words, isMoveWord) || isProse(line.line) || readSentence(line.line);
    const awaitsCards = left > 0 && !headingOf(line.line) && (holdsCards(line) || !isOther);
    if (!awaitsCards && !isColumn(line) && !isEmptyColumn(line)) break;
    // A mistyped card stands for one, and a longer word for none.
    left -= line.words.filter(({ text }) => text.length <= LONGEST_CARD).length;
    tableau.push(line);
  }
  return { titles: lines.slice(0, start), tableau, below: lines.slice(start + tableau.length) };
}

/** A dash before every line, or between every two cards, is not a gap. */
function withoutDashes(tableau: readonly CardLine[]): readonly CardLine[] {
  const isList = tableau.every(
    ({ cells, words }) => cells.length === words.length + 1 && /^[-*]$/.test(cells[0]!.text),
  );
  const isDashed =
    tableau.some(({ cells }) => cells.length > COLUMN_RANGE.max) &&
    tableau.every(({ cells, words }) => words.every((word, index) => word === cells[2 * index]));
  return isList || isDashed ? tableau.map((line) => ({ ...line, cells: line.words })) : tableau;
}
