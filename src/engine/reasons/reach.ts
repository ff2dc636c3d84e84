// What can still happen in a position, found by visiting all that follow it.
// It takes the solver's shortcuts, which docs/contributing/solver.md explains: none of them keeps a card from a move or from home.
import { isSafeHome } from '../autoplay';
import { type Card, rankOf, suitOf } from '../card';
import { columnRefusal, stacksOn } from '../move';
import { type Position, isNextHome } from '../position';
import type { Rules } from '../rules';
import type { Steps } from '../steps';
import { layoutOf } from './imitate';

export interface Reach {
  /** By suit, the highest rank that any line brings home. */
  readonly highest: readonly number[];
  /** The cards that some line moves. */
  readonly movable: ReadonlySet<Card>;
}

/** A position that changes in place. It lists only the free cells that are full. */
interface Board {
  readonly columns: Card[][];
  readonly cells: Card[];
  readonly foundations: number[];
}

/** A card goes home, or to a column that is first cut down to `height` cards. Whatever is in the way is parked. */
interface Step {
  readonly card: Card;
  readonly to: 'home' | { readonly column: number; readonly height: number };
}

const POSITIONS_PER_SLICE = 200;

/** Nothing if more than `limit` positions can be reached. */
export function* reachOf(rules: Rules, start: Position, limit: number): Steps<Reach | undefined> {
  const highest = [...start.foundations];
  const movable = new Set<Card>();
  const seen = new Set<string>();
  const waiting: Board[] = [];
  const arrive = (board: Board): void => {
    for (const card of settle(rules, board)) movable.add(card);
    const layout = layoutOf(board);
    if (seen.has(layout)) return;
    seen.add(layout);
    waiting.push(board);
  };
  arrive(copyOf(start));
  for (let visited = 1, board; (board = waiting.pop()); visited++) {
    board.foundations.forEach((rank, suit) => (highest[suit] = Math.max(highest[suit]!, rank)));
    const room = rules.cells - board.cells.length;
    for (const cards of board.columns) for (const parkable of room > 0 ? cards.slice(-room) : []) movable.add(parkable);
    for (const step of stepsFrom(rules, board)) {
      movable.add(step.card);
      arrive(afterStep(board, step));
    }
    if (seen.size > limit) return undefined;
    if (visited % POSITIONS_PER_SLICE === 0) yield;
  }
  return { highest, movable };
}

function copyOf({ columns, cells, foundations }: Position): Board {
  const parked = cells.filter((card) => card !== null);
  return { columns: columns.map((cards) => cards.slice()), cells: parked, foundations: foundations.slice() };
}

function stepsFrom(rules: Rules, board: Board): Step[] {
  const { columns, cells } = board;
  const room = rules.cells - cells.length;
  // One empty column stands for all, and no other is cleared while there is one.
  const empty = columns.findIndex((cards) => cards.length === 0);
  const steps: Step[] = [];
  /** `from` is the card's column, with `over` cards on top of it. A free cell is column -1. */
  const addSteps = (card: Card, from: number, over: number): void => {
    if (isNextHome(board, card)) steps.push({ card, to: 'home' });
    columns.forEach((cards, column) => {
      if (cards.length === 0 && column !== empty) return;
      // Within its own column a card is parked too, and so is at least one card under it.
      const top = column === from ? cards.length - over - 2 : cards.length;
      const lowest = Math.max(
        empty < 0 || column === empty ? 0 : 1,
        cards.length - (column === from ? room : room - over),
      );
      for (let height = top; height >= lowest; height--) {
        const fits = height > 0 ? stacksOn(rules, card, cards[height - 1]!) : !columnRefusal(rules, card, undefined);
        if (fits) steps.push({ card, to: { column, height } });
      }
    });
  };
  for (const card of cells) addSteps(card, -1, 0);
  columns.forEach((cards, column) => {
    for (let over = 0; over <= room && over < cards.length; over++) {
      const card = cards.at(-1 - over)!;
      // Nothing is gained by digging past a card that is safe at home, or by building it anywhere.
      if (isSafe(rules, board, card)) return void steps.push({ card, to: 'home' });
      addSteps(card, column, over);
    }
  });
  return steps;
}

function isSafe(rules: Rules, board: Board, card: Card | undefined): boolean {
  return card !== undefined && isNextHome(board, card) && isSafeHome(rules, board, card);
}

function afterStep(before: Board, { card, to }: Step): Board {
  const board = copyOf(before);
  const { columns, cells, foundations } = board;
  const source = columns.find((cards) => cards.includes(card));
  if (source) cells.push(...source.splice(source.indexOf(card)));
  cells.splice(cells.indexOf(card), 1);
  if (to === 'home') foundations[suitOf(card)] = rankOf(card);
  else cells.push(...columns[to.column]!.splice(to.height, Infinity, card));
  return board;
}

/** Sends the safe cards home, and builds the parked cards that fit somewhere. Returns the cards that have moved. */
function settle(rules: Rules, board: Board): Card[] {
  const { columns, cells, foundations } = board;
  const moved: Card[] = [];
  const sendHome = (card: Card): void => {
    foundations[suitOf(card)] = rankOf(card);
    moved.push(card);
  };
  for (let count = -1; count < moved.length;) {
    count = moved.length;
    for (const cards of columns) if (isSafe(rules, board, cards.at(-1))) sendHome(cards.pop()!);
    for (const card of cells.splice(0)) {
      const column = columns.find((cards) => cards.length > 0 && stacksOn(rules, card, cards.at(-1)!));
      if (isSafe(rules, board, card)) sendHome(card);
      else if (column) {
        column.push(card);
        moved.push(card);
      } else cells.push(card);
    }
  }
  return moved;
}
