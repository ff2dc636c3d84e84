// Why a text is refused. src/words/faults.ts has the words.
import type { Card, Suit } from '../card';
import type { DealIdFault } from '../deal';
import type { Refusal } from '../refusal';
import type { Rules, RulesFault } from '../rules';
import type { LinkFault } from './challengeLink';

/** Lines and columns count from 0, as in the editor's API. */
export interface Place {
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

/** A part of the text, with as much of its beginning as a message can quote. */
export interface Excerpt {
  readonly place: Place;
  readonly text: string;
}

type OfText = 'too-long' | 'too-many-words' | 'not-plain-text' | 'empty' | 'not-a-game' | 'unknown-dialect';
type OfDeal = 'second-game' | 'second-deal' | 'unknown-board' | 'unknown-title' | 'impossible-result';
type OfBoard =
  | 'second-board'
  | 'finished'
  | 'not-a-card'
  | 'not-a-foundation'
  | 'stray-cell'
  | 'not-one-move'
  | 'heading-order'
  | 'unread-cards';
type OfMoves = 'too-many-moves' | 'moves-first' | 'moves-above-board' | 'not-a-move' | 'move-in-remark';
type OfBraces = 'unknown-brace' | 'open-note' | 'open-branch' | 'brace-first';
/** The causes that need no details. */
export type PlainCode = OfText | OfDeal | OfBoard | OfMoves | OfBraces | RulesFault | DealIdFault | LinkFault;

export type Cause =
  | { readonly code: PlainCode }
  | { readonly code: 'label-order'; readonly found: number; readonly expected: number }
  | { readonly code: 'wrong-columns' | 'wrong-cells'; readonly found: number; readonly rules: Rules }
  | { readonly code: 'foundation-twice'; readonly suit: Suit }
  | { readonly code: 'card-twice'; readonly card: Card; readonly firstLine: number; readonly missing: readonly Card[] }
  /** The text is no game but a friend's puzzle, which Paste Game opens by its number. */
  | { readonly code: 'puzzle'; readonly number: number }
  | { readonly code: 'cards-missing'; readonly missing: readonly Card[] }
  | { readonly code: 'illegal-move'; readonly refusal: Refusal; readonly number: number; readonly legalIn?: Rules };

/** A fault of the text as a whole has no place. */
export type Fault = Cause & Partial<Excerpt>;

/** Reading stops after this many, since such a text is no game. */
export const MAX_FAULTS = 100;
