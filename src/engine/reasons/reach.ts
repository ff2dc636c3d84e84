// What can still happen in a position, found by visiting all that follow it.
import { isSafeHome } from '../autoplay';
import { type Card, DECK, SUITS, rankOf, suitOf } from '../card';
import { columnRefusal, stacksOn } from '../move';
import type { Position } from '../position';
import type { Rules } from '../rules';
import type { Steps } from '../steps';

export interface Reach {
  /** By suit, the highest rank that any line brings home. */
  readonly highest: readonly number[];
  /** The cards that some line moves. */
  readonly movable: ReadonlySet<Card>;
}

/**
 * A position as one character a card, which says what the card lies on: another card, or one of the places below.
 * The order of columns and of free cells is left out, since it changes nothing.
 */
type Layout = string;
const EMPTY_COLUMN = 52;
const FREE_CELL = 53;
const HOME = 54;

interface Step {
  readonly card: Card;
  readonly onto: number;
}

const POSITIONS_PER_SLICE = 1000;

/** Nothing if more than `limit` positions can be reached. */
export function* reachOf(rules: Rules, start: Position, limit: number): Steps<Reach | undefined> {
  const highest = [...start.foundations];
  const movable = new Set<Card>();
  const seen = new Set([layoutOf(start)]);
  let visited = 0;
  // A set's iterator also visits what is added on the way.
  for (const layout of seen) {
    for (const { card, onto } of stepsFrom(rules, layout)) {
      movable.add(card);
      if (onto === HOME) highest[suitOf(card)] = Math.max(highest[suitOf(card)]!, rankOf(card));
      seen.add(layout.slice(0, card) + String.fromCharCode(onto) + layout.slice(card + 1));
    }
    if (seen.size > limit) return undefined;
    if (++visited % POSITIONS_PER_SLICE === 0) yield;
  }
  return { highest, movable };
}

function layoutOf({ columns, cells }: Position): Layout {
  const under = DECK.map(() => HOME);
  for (const cards of columns) cards.forEach((card, index) => (under[card] = cards[index - 1] ?? EMPTY_COLUMN));
  for (const card of cells) if (card !== null) under[card] = FREE_CELL;
  return String.fromCharCode(...under);
}

/** A card that is safe at home goes there and nothing else is tried: that keeps no other card from any move. */
function stepsFrom(rules: Rules, layout: Layout): Step[] {
  const { open, foundations, hasCell, hasColumn } = survey(rules, layout);
  const steps: Step[] = [];
  for (const card of open) {
    if (foundations[suitOf(card)] === rankOf(card) - 1) {
      if (isSafeHome(rules, { columns: [], cells: [], foundations }, card)) return [{ card, onto: HOME }];
      steps.push({ card, onto: HOME });
    }
    const under = layout.charCodeAt(card);
    if (hasCell && under !== FREE_CELL) steps.push({ card, onto: FREE_CELL });
    if (hasColumn && under !== EMPTY_COLUMN && !columnRefusal(rules, card, undefined))
      steps.push({ card, onto: EMPTY_COLUMN });
    for (const onto of open)
      if (stacksOn(rules, card, onto) && layout.charCodeAt(onto) !== FREE_CELL) steps.push({ card, onto });
  }
  return steps;
}

interface Survey {
  /** The cards in play that nothing covers. */
  readonly open: readonly Card[];
  readonly foundations: readonly number[];
  readonly hasCell: boolean;
  readonly hasColumn: boolean;
}

function survey(rules: Rules, layout: Layout): Survey {
  const loads = new Array<number>(HOME + 1).fill(0);
  const foundations = SUITS.map(() => 0);
  for (const card of DECK) {
    const under = layout.charCodeAt(card);
    loads[under]!++;
    if (under === HOME) foundations[suitOf(card)]!++;
  }
  return {
    open: DECK.filter((card) => loads[card] === 0 && layout.charCodeAt(card) !== HOME),
    foundations,
    hasCell: loads[FREE_CELL]! < rules.cells,
    hasColumn: loads[EMPTY_COLUMN]! < rules.columns,
  };
}
