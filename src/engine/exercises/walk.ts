// A position that a search changes in place. Making a puzzle tries about a million moves, too many to copy a position for each.
// A puzzle's number fixes its position, so nothing here may ever change its output, or the order of it.
import { isSafeHome } from '../autoplay';
import { type Card, DECK, KING, rankOf, suitOf } from '../card';
import type { Goal } from '../goal';
import { type Move, stacksOn } from '../move';
import { CELLS, COLUMNS, type Pile, type Position, indexOfPile, isColumn, isNextHome } from '../position';
import type { Rules } from '../rules';
import { seededRandom } from '../shuffle';

/** What a card lies on: another card, or one of the three below. */
type Support = number;
export const FLOOR: Support = 52;
export const CELL: Support = 53;
export const HOME: Support = 54;

/** A legal move, which takes `card` off one support and puts it onto another. */
export interface Option extends Move {
  readonly card: Card;
  readonly off: Support;
  readonly onto: Support;
}

const KEY_RANGE = 2 ** 52;
let keyParts: Float64Array | undefined;

/** A random 52-bit number for each card on each support (Zobrist hashing). */
function makeKeyParts(): Float64Array {
  const random = seededRandom(0);
  const draw = (): number => Math.floor(random() * 2 ** 26);
  return Float64Array.from({ length: DECK.length * 64 }, (_, index) =>
    index % 64 === HOME ? 0 : draw() * 2 ** 26 + draw(),
  );
}

export class Walk implements Position {
  readonly columns: Card[][];
  readonly cells: (Card | null)[];
  readonly foundations: number[];
  /** A hash of what each card lies on, so the order of the columns and of the cells plays no part. */
  key = 0;
  private readonly parts = (keyParts ??= makeKeyParts());

  constructor(
    readonly rules: Rules,
    { columns, cells, foundations }: Position,
  ) {
    this.columns = columns.map((cards) => cards.slice());
    this.cells = cells.slice();
    this.foundations = foundations.slice();
    for (const cards of columns) cards.forEach((card, index) => this.rekey(card, HOME, cards[index - 1] ?? FLOOR));
    for (const card of cells) if (card !== null) this.rekey(card, HOME, CELL);
  }

  /** A copy that later moves leave alone. */
  position(): Position {
    const { columns, cells, foundations } = this;
    return { columns: columns.map((cards) => cards.slice()), cells: cells.slice(), foundations: foundations.slice() };
  }

  /** Every legal move but those that only swap like piles: one empty cell or column stands for all. */
  options(): Option[] {
    const { columns, cells } = this;
    const emptyCell = cells.indexOf(null);
    const options: Option[] = [];
    cells.forEach((card, cell) => {
      if (card !== null) this.addPlaces(options, CELLS[cell]!, card, CELL);
    });
    columns.forEach((cards, column) => {
      if (cards.length === 0) return;
      const from = COLUMNS[column]!;
      const card = cards[cards.length - 1]!;
      const off = cards.length > 1 ? cards[cards.length - 2]! : FLOOR;
      this.addPlaces(options, from, card, off);
      if (emptyCell >= 0) options.push({ from, to: CELLS[emptyCell]!, card, off, onto: CELL });
    });
    return options;
  }

  /** On the way to a win every card goes home once, so sending a safe one at once never costs a move. */
  optionsToward(goal: Goal): Option[] {
    const options = this.options();
    if (goal.kind !== 'win') return options;
    const safe = options.find(({ card, onto }) => onto === HOME && isSafeHome(this.rules, this, card));
    return safe ? [safe] : options;
  }

  play({ from, to, card, off, onto }: Option): void {
    this.move(card, from, to);
    this.rekey(card, off, onto);
  }

  undo({ from, to, card, off, onto }: Option): void {
    this.move(card, to, from);
    this.rekey(card, onto, off);
  }

  private addPlaces(options: Option[], from: Pile, card: Card, off: Support): void {
    const { rules, columns } = this;
    if (isNextHome(this, card)) options.push({ from, to: 'F', card, off, onto: HOME });
    let mayStartColumn = off !== FLOOR && (rules.emptyColumn === 'any' || rankOf(card) === KING);
    for (let column = 0; column < columns.length; column++) {
      const cards = columns[column]!;
      const onto = cards.length > 0 ? cards[cards.length - 1]! : FLOOR;
      const fits = onto === FLOOR ? mayStartColumn : stacksOn(rules, card, onto);
      if (fits) options.push({ from, to: COLUMNS[column]!, card, off, onto });
      if (onto === FLOOR) mayStartColumn = false;
    }
  }

  private move(card: Card, from: Pile, to: Pile): void {
    if (from === 'F') this.foundations[suitOf(card)]!--;
    else if (isColumn(from)) this.columns[indexOfPile(from)]!.pop();
    else this.cells[indexOfPile(from)] = null;
    if (to === 'F') this.foundations[suitOf(card)]!++;
    else if (isColumn(to)) this.columns[indexOfPile(to)]!.push(card);
    else this.cells[indexOfPile(to)] = card;
  }

  private rekey(card: Card, off: Support, onto: Support): void {
    const key = this.key - this.parts[card * 64 + off]! + this.parts[card * 64 + onto]!;
    this.key = key < 0 ? key + KEY_RANGE : key >= KEY_RANGE ? key - KEY_RANGE : key;
  }
}

export function moveOf({ from, to }: Move): Move {
  return { from, to };
}

export function isCard(support: Support): boolean {
  return support < FLOOR;
}

export function supportOf({ columns, cells }: Position, card: Card): Support {
  const cards = columns.find((column) => column.includes(card));
  if (cards) return cards[cards.indexOf(card) - 1] ?? FLOOR;
  return cells.includes(card) ? CELL : HOME;
}
