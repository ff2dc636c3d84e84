import type { Card } from './card';
import type { Pile } from './position';
import type { Rules } from './rules';

export type Refusal =
  | { readonly code: 'from-foundation' | 'same-pile' }
  | { readonly code: 'empty-source' | 'cell-taken' | 'no-pile'; readonly pile: Pile }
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
