// A board among the lines of a text, and the moves below it.
import { takeWhile } from 'es-toolkit';
import { DECK } from '../card';
import { boardDeal } from '../deal';
import { isWon } from '../position';
import { type Result, fail, ok } from '../result';
import { COLUMN_RANGE, type Rules } from '../rules';
import type { Steps } from '../steps';
import { type CardLine, cardLineOf, headingOf, isColumnCount, isLabelledColumn } from './cardLine';
import { checkDeck, isCardWord, readFoundation } from './cards';
import type { Fault } from './fault';
import { type ExpectedGame, expectedGame, gamesFor } from './games';
import { type Board, boardsOf } from './layouts';
import { type Line, type Token, faultAt, refuse } from './lines';
import { type MoveList, readMoveList } from './moveList';
import { type BodyLine, type Outline, hasColumnLabels, holdsBoard } from './outline';
import { type Context, type Parsed, type Setup, leastCertain, mostCertain } from './script';
import { type Top, topsOf } from './topRow';

/** The ways to read a board, and the lines around it. */
export interface FoundBoard {
  readonly boards: Result<readonly Board[], Fault[]>;
  /** Where a fault of the whole board is shown. */
  readonly first: Token;
  readonly above: readonly Line[];
  readonly below: readonly BodyLine[];
}

const LONGEST_TYPO = 3;
const COLUMN_RULER = /^--(?: +--)+$/;

export function* parseBoard({ body, game: named }: Outline, { fallback }: Context): Parsed {
  if (!holdsBoard(body) && !hasColumnLabels(body)) return undefined;
  const above = takeWhile(body, ({ looks }) => looks !== 'cards').filter(({ looks }) => looks === 'other');
  const game = yield* expectedGame(named, above, fallback);
  return yield* boardScript(findBoard(body, game), game);
}

/** Adds the games that the board fits, and the moves below it. */
export function* boardScript({ boards, first, above, below }: FoundBoard, game: ExpectedGame): Parsed {
  const moves = yield* movesBelow(below);
  if (!boards.ok) return fail([...boards.error, ...moves.faults]);
  if (boards.value.some(({ position }) => isWon(position))) return refuse(first, 'finished');
  const setups: Setup[] = [];
  const others: Setup[] = [];
  let fault: Fault | undefined;
  for (const board of boards.value) {
    const games = gamesFor(board.position, game);
    const setupOf = (rules: Rules): Setup => setupFor(board, rules, game);
    if (!games.ok) fault ??= faultAt(first, games.error);
    // A guess is offered in one game only, to keep the list of readings short.
    else if (board.certainty === 'guess') setups.push(setupOf(games.value.likely[0]!));
    else {
      setups.push(...games.value.likely.map(setupOf));
      others.push(...games.value.others.map(setupOf));
    }
  }
  if (setups.length === 0) return fail([fault!, ...moves.faults]);
  const skipped = [...above.filter((line) => !game.titles.includes(line)), ...moves.skipped];
  return ok({ ...moves, first, setups, others, skipped });
}

function setupFor({ position, layout, certainty }: Board, rules: Rules, game: ExpectedGame): Setup {
  const cells = Array.from({ length: rules.cells }, (_, cell) => position.cells[cell] ?? null);
  const ofGame = rules.name === game.rules.name && !game.alternative ? 'exact' : 'likely';
  return { rules, layout, deal: boardDeal({ ...position, cells }), certainty: leastCertain(certainty, ofGame) };
}

function* movesBelow(lines: readonly BodyLine[]): Steps<MoveList> {
  let second = lines.findIndex((line) => holdsBoard([line]));
  if (second < 0) return yield* readMoveList(lines);
  while (lines[second - 1]?.looks === 'cards' && lines[second - 1]!.words.every(isCardWord)) second--;
  return { items: [], skipped: [], faults: [faultAt(lines[second]!, 'second-board')] };
}

/** Tries each way to read the free cells and the foundations, and keeps those that make a whole deck. */
export function findBoard(lines: readonly BodyLine[], game: ExpectedGame): FoundBoard {
  const tops = topsOf(lines, game.rules.cells);
  if (!tops.ok) return { boards: tops, first: lines[0]!, above: [], below: [] };
  const tries = tops.value.map((top) => ({ top, ...readBelow(top, lines, game) }));
  const whole = tries.filter(({ boards }) => boards.ok);
  const marked = whole.filter(({ top }) => top.isOverRows && !top.isGuess);
  // Aces alone fit either side. If the other side is empty they are at home, because nobody parks an ace.
  const kept = marked[0]?.top.cells.every((cell) => !cell) ? marked.slice(0, 1) : marked.length > 0 ? marked : whole;
  if (kept[0])
    return { ...kept[0], boards: ok(mostCertain(kept.flatMap(({ boards }) => (boards.ok ? boards.value : [])))) };
  return tries[0]!;
}

function readBelow(top: Top, all: readonly BodyLine[], game: ExpectedGame): FoundBoard {
  const rest = all.filter((line) => line.looks !== 'rule' && line.text[0] !== '#' && !top.lines.includes(line));
  const atHome = top.foundations.reduce((sum, word) => sum + (readFoundation(word)?.rank ?? 0), 0);
  const { start, lines } = findCardLines(rest, DECK.length - top.cells.filter(Boolean).length - atHome);
  const end = start + lines.length;
  const hasFooter = rest[end]?.looks === 'heading';
  const above = rest.slice(0, start);
  const first = lines[0]?.line ?? top.lines[0] ?? all[0]!;
  const around = {
    first,
    above: above.filter(({ looks }) => looks !== 'heading'),
    below: rest.slice(hasFooter ? end + 1 : end),
  };

  const early = above.find((line) => line.looks === 'moves' && line.words.length > 1 && /\d/.test(line.text));
  if (early) return { ...around, boards: refuse(early, 'moves-above-board') };
  const headingLine = above.find(({ looks }) => looks === 'heading') ?? (hasFooter ? rest[end] : undefined);
  const heading = headingLine && headingOf(headingLine);
  if (heading?.isInOrder === false) return { ...around, boards: refuse(headingLine!, 'heading-order') };
  const words = lines.map((line) => line.words);
  const position = checkDeck(top, words, first);
  // A line above that holds cards explains the missing ones: it is a top row in a form that is not read.
  const unread = above.find(({ text }) => /(?:\d|\b[AJQKT])[CDHS♣♦♥♠](?!\w)/.test(text));
  const isUnread = unread && !position.ok && position.error[0]!.code === 'cards-missing';
  if (!position.ok) return { ...around, boards: isUnread ? refuse(unread, 'unread-cards') : position };
  const fault = labelFault(lines);
  if (fault) return { ...around, boards: fail([fault]) };

  const ruler = all.find(({ text, fields }) => isColumnCount(fields.length) && COLUMN_RULER.test(text));
  const marks = heading?.labels ?? ruler?.fields ?? [];
  const isInRows = Boolean(top.isOverRows || heading || lines.some(({ kind }) => kind === 'row'));
  const boards = boardsOf({ lines: withoutDashes(lines), top: position.value, marks, isInRows }, game).map((board) => ({
    ...board,
    layout: { ...board.layout, hasCellsOnRight: top.hasCellsOnRight },
    certainty: top.isGuess ? 'guess' : board.certainty,
  }));
  return { ...around, boards: ok(boards) };
}

/** The run of lines that holds `count` cards, with the empty columns among and around them. */
function findCardLines(all: readonly BodyLine[], count: number): { start: number; lines: CardLine[] } {
  let start = all.findIndex(({ looks }) => looks === 'cards');
  if (start < 0) start = all.findIndex((line) => isLabelledColumn(cardLineOf(line)) || cardLineOf(line).number === 1);
  if (start < 0) return { start: all.length, lines: [] };
  const model = cardLineOf(all[start]!);
  const isLabelled = (line: CardLine): boolean =>
    line.sharedWord ? line.sharedWord.text === model.sharedWord?.text : isLabelledColumn(line);
  const isNumbered = ({ number }: CardLine): boolean => number !== undefined && model.number !== undefined;
  const isEmpty = (line: CardLine): boolean =>
    line.words.length === 0 && (isNumbered(line) || (line.cells.length > 0 && !line.sharedWord));
  const isColumn = (line: CardLine): boolean => isLabelled(line) || isEmpty(line);
  for (const earliest = Math.max(start - DECK.length, 0); start > earliest; start--) {
    const line = cardLineOf(all[start - 1]!);
    if (!isColumn(line) && !(isNumbered(line) && line.number! < model.number!)) break;
  }

  const window = all.slice(start, start + DECK.length + 1);
  const lines: CardLine[] = [];
  let left = count;
  for (const [at, line] of window.entries()) {
    const cardLine = cardLineOf(line);
    const cards = cardLine.words.filter((word) => word.text.length <= LONGEST_TYPO || isCardWord(word));
    const mayBeCards =
      line.looks === 'cards' || isNumbered(cardLine) || (line.looks === 'other' && cards.length === line.words.length);
    // Any line in the middle of the cards is taken too, so that the fault names it and not the cards below it.
    const isAmongCards = line.looks === 'other' && window.slice(at).some(({ sureCards }) => sureCards > 0);
    if (!isColumn(cardLine) && !(left > 0 && (mayBeCards || isAmongCards))) break;
    left -= cards.length;
    lines.push(cardLine);
  }
  return { start, lines };
}

/** Labels must be alike and in order, or a title or a misplaced column would pass unnoticed. */
function labelFault(lines: readonly CardLine[]): Fault | undefined {
  const endless = lines.find(({ fields }) => fields.length > 2 * DECK.length);
  if (endless) return faultAt(endless.line, 'column-range');
  const word = lines.find(({ sharedWord }) => sharedWord)?.sharedWord;
  const odd = word && lines.find(({ sharedWord }) => sharedWord?.text !== word.text);
  if (odd) return faultAt(odd.sharedWord ?? word, 'not-a-card');
  const numbered = lines.filter(({ number }) => number !== undefined);
  const base = numbered[0]?.number === 0 ? 0 : 1;
  const stray = numbered.findIndex(({ number }, index) => (number! - base - index) % 10 !== 0);
  const { line, number } = numbered[stray] ?? {};
  return line && faultAt(line, { code: 'label-order', found: number!, expected: base + stray });
}

/** A dash before every line, or between every two cards, is not a gap. */
function withoutDashes(lines: readonly CardLine[]): readonly CardLine[] {
  const isList = lines.every(({ cells, words }) => cells.length === words.length + 1 && /^[-*]$/.test(cells[0]!.text));
  const isDashed = lines.every(({ cells, words }) => words.every((word, index) => word === cells[2 * index]));
  const isTooWide = lines.some(({ cells }) => cells.length > COLUMN_RANGE.max);
  return isList || (isDashed && isTooWide) ? lines.map((line) => ({ ...line, cells: line.words })) : lines;
}
