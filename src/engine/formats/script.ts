// What a parser is given, and what it gives back.
import type { Deal, DealId } from '../deal';
import type { Result } from '../result';
import type { Rules } from '../rules';
import type { Steps } from '../steps';
import type { Target } from '../target';
import type { Dialect } from './dialect';
import type { Fault } from './fault';
import type { Token } from './lines';
import type { MoveList } from './moveList';
import type { Outline } from './outline';

/** What the reader knows of the player. */
export interface Context {
  /** The game of a text that names none. */
  readonly fallback: Rules;
  /** The deal with this id. An imported board is found only if its cards are stored. */
  findDeal(rules: Rules, id: DealId): Deal | undefined;
}

/**
 * How much was assumed, from least to most:
 * - `exact`: nothing. The text is in our own formats or Freecell Solver's, or has the shape of a new deal.
 * - `likely`: the text allows only this reading, but is in no known format or changes the game.
 * - `guess`: the text has lost something, such as the gaps in its rows or an empty column.
 */
const CERTAINTIES = ['exact', 'likely', 'guess'] as const;
export type Certainty = (typeof CERTAINTIES)[number];

export function leastCertain(...all: Certainty[]): Certainty {
  return CERTAINTIES[Math.max(...all.map((each) => CERTAINTIES.indexOf(each)))]!;
}

export function mostCertain<Item extends { certainty: Certainty }>(items: readonly Item[]): Item[] {
  const best = CERTAINTIES.find((each) => items.some(({ certainty }) => certainty === each));
  return items.filter(({ certainty }) => certainty === best);
}

/** How a board's lines were read. */
export interface Layout {
  readonly name: 'columns' | 'blank-columns' | 'rows' | 'spaced-rows' | 'closed-rows' | 'across' | 'down';
  /** The number of empty columns that the text does not show. */
  readonly addedColumns?: number;
  readonly hasCellsOnRight?: boolean;
}

/** A game and a deal that a text may mean. */
export interface Setup {
  readonly rules: Rules;
  readonly deal: Deal;
  readonly certainty: Certainty;
  /** Present if the text is a board. */
  readonly layout?: Layout;
  /** Present if the text is a friend's result or link. */
  readonly challenge?: { readonly target: Target | undefined };
}

/** All that a text says, before any move is tried. */
export interface Script extends MoveList {
  /** The deal's id, or the board's first line. */
  readonly first: Token;
  readonly setups: readonly Setup[];
  /** Other games, taken only if the moves are illegal in `setups` and win one of these. */
  readonly others: readonly Setup[];
  /** Set where the kind of text decides it. */
  readonly dialect?: Dialect;
}

/** Returns nothing for a text of another kind. Otherwise it accounts for every card and move, or gives the faults. */
export type Parser = (outline: Outline, context: Context) => Parsed;
export type Parsed = Steps<Result<Script, Fault[]> | undefined>;
