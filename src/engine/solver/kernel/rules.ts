import { CARDS, Card, CardSet, FIRST_CELL, FIRST_KING, FLOOR, Spot, only } from './places';
import { Bytes } from './tables';

const NO_PARENT = FLOOR - 1;

export let columnCount = 0;
export let cellCount = 0;
/** The pile after the last cell. */
export let cellsEnd = 0;
export let buildsBySuit: bool = false;
/** The cards that may be put on an empty column. */
export let mayStartColumn: CardSet = 0;
/** At `2 * card`, the club or diamond that it may be put on; then the heart or spade. */
export const parents = changetype<Bytes>(memory.data(2 * CARDS));

export function setRules(columns: i32, cells: i32, bySuit: bool, kingsOnly: bool): void {
  columnCount = columns;
  cellCount = cells;
  cellsEnd = FIRST_CELL + cells;
  buildsBySuit = bySuit;
  mayStartColumn = only(CARDS) - only(kingsOnly ? FIRST_KING : 0);
  parents.fill(NO_PARENT, 2 * CARDS);
  for (let card = 0; card < FIRST_KING; card++) {
    if (bySuit) {
      allow(card, card + 4);
    } else {
      allow(card, (card + 4) ^ 1);
      allow(card, (card + 4) ^ 2);
    }
  }
}

export function fitsOn(card: Card, spot: Spot): bool {
  return parents[2 * card + ((spot >> 1) & 1)] === spot;
}

function allow(card: Card, parent: Card): void {
  parents[2 * card + ((parent >> 1) & 1)] = parent;
}
