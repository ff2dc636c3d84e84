// What a parser is given, and what it gives back.
import type { Deal, DealId } from '../deal';
import type { Result } from '../result';
import type { Rules } from '../rules';
import type { Steps } from '../steps';
import type { Dialect } from './dialect';
import type { Fault } from './fault';
import type { Token } from './lines';
import type { MoveList } from './moveList';
import type { Outline } from './outline';
import type { Setups } from './setups';

/** What the reader knows of the player. */
export interface Context {
  /** The game that a text may be of, if it names none. */
  readonly fallback: Rules;
  /** The deal that an id stands for. An imported board's id does so only where its cards are stored. */
  findDeal(rules: Rules, id: DealId): Deal | undefined;
}

/** All that a text says, before any move is tried. */
export interface Script extends Setups, MoveList {
  /** The deal's id, or the board's first line. */
  readonly first: Token;
  /** Where the kind of text settles it. */
  readonly dialect?: Dialect;
}

/** Nothing for a text of another kind. Otherwise it accounts for every card and move, or declines with its causes. */
export type Parser = (outline: Outline, context: Context) => Parsed;
export type Parsed = Steps<Result<Script, Fault[]> | undefined>;
