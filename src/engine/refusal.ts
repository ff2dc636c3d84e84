import { type Card, cardLabel } from './card';
import type { Pile } from './position';
import type { Rules } from './rules';
import { BUILDING, capitalise, pileName } from './wording';

export type Refusal =
  | { readonly code: 'from-foundation' | 'same-pile' }
  | { readonly code: 'empty-source' | 'depot-taken' | 'no-pile'; readonly pile: Pile }
  | { readonly code: 'covered' | 'not-a-run' | 'stale' | 'kings-only'; readonly card: Card }
  | { readonly code: 'not-next'; readonly card: Card; readonly next: Card }
  | { readonly code: 'too-few-cards'; readonly pile: Pile; readonly count: number }
  | { readonly code: 'no-place'; readonly card: Card; readonly building: Rules['building'] }
  | { readonly code: 'no-fit'; readonly card: Card; readonly onto: Card; readonly building: Rules['building'] }
  | { readonly code: 'no-room'; readonly count: number; readonly capacity: number; readonly room: Room };

/** The empty piles that a run can pass through. */
export interface Room {
  readonly cells: number;
  readonly columns: number;
  /** Why an empty column is not among them: the run goes there, or only kings start columns. */
  readonly unusable?: 'target' | 'kings';
}

/** Why a move is refused, in a player's words. */
export function explain(refusal: Refusal): string {
  switch (refusal.code) {
    case 'from-foundation':
      return 'Nothing leaves a foundation';
    case 'same-pile':
      return 'The card is already there';
    case 'no-place':
      return `${cardLabel(refusal.card)} has nowhere to go`;
    case 'no-pile':
      return `This game has no ${pileName(refusal.pile)}`;
    case 'kings-only':
      return `${cardLabel(refusal.card)} cannot start a column: only a king can`;
    case 'empty-source':
      return `${capitalise(pileName(refusal.pile))} is empty`;
    case 'depot-taken':
      return `${capitalise(pileName(refusal.pile))} already holds a card`;
    case 'not-next':
      return `${cardLabel(refusal.card)} is not next on its foundation`;
    case 'covered':
      return `${cardLabel(refusal.card)} is covered: depots and foundations take one card at a time`;
    case 'not-a-run':
      return `${cardLabel(refusal.card)} is covered by cards that do not form a run with it`;
    case 'stale':
      return `${cardLabel(refusal.card)} has moved since you picked it up`;
    case 'too-few-cards':
      return `${capitalise(pileName(refusal.pile))} does not hold ${refusal.count} cards`;
    case 'no-fit':
      return `${cardLabel(refusal.card)} cannot go on ${cardLabel(refusal.onto)}: columns build down ${BUILDING[refusal.building]}`;
    case 'no-room':
      return `Moving ${refusal.count} cards needs more room: you can move ${refusal.capacity}`;
  }
}
