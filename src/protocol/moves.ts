import type { Card } from '../engine/card';
import type { Pile } from '../engine/position';

/** The host answers each of these with a snapshot that counts it in `answered`. */
export type MoveIntent =
  | { readonly type: 'typed'; readonly from: Pile; readonly to: Pile; readonly selected: number }
  /** A drag moves exactly the card and those on it. Two clicks move the part of its run that fits. */
  | { readonly type: 'card'; readonly card: Card; readonly from: Pile; readonly to: Pile; readonly isDragged?: boolean }
  /** To its best place. Keys name no card, since they can outrun the board: then the pile's run is meant. */
  | { readonly type: 'send'; readonly card?: Card; readonly from: Pile };

/** How the position came from the one before. A new `serial` is a new event. */
export interface Change {
  readonly serial: number;
  readonly kind: 'deal' | 'forward' | 'back' | 'jump';
  /** The cards that moved, wave by wave. */
  readonly waves: readonly (readonly Card[])[];
  readonly spoken: string;
}

export interface Notice {
  readonly serial: number;
  readonly text: string;
  readonly tone: 'plain' | 'refusal';
}

/** A move to draw: a card and, once it is revealed, where to. */
export interface Pointer {
  /** `advised` is a hint or a better move; `played` and `fatal` are the player's own. */
  readonly kind: 'advised' | 'played' | 'fatal';
  readonly card: Card;
  readonly from: Pile;
  readonly to?: Pile;
}
