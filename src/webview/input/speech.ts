// The table in words, for screen readers.
import { type Card, SUITS, cardLabel, cardOf } from '../../engine/card';
import { type Pile, type Position, cardsFrom, cardsIn, columnsOf, cellsOf, emptyPiles } from '../../engine/position';
import type { Snapshot } from '../../protocol';
import { cardName, pileKind, pileTitle } from '../../words/cards';
import { list } from '../../words/numbers';
import { sentences, t } from '../../words/t';
import { type Board, type Interaction, destinations, heldCards } from './interaction';

const cardNames: string[] = [];

/** Every move renames all the cards and piles, on its way to the screen. */
function nameOf(card: Card): string {
  return (cardNames[card] ??= cardName(card));
}

/** `6 of spades, column 1, under 2 cards` */
export function describeCard(position: Position, card: Card, pile: Pile): string {
  const values = { card: nameOf(card), pile, kind: pileKind(pile) };
  const cover = cardsFrom(position, card).length - 1;
  if (cover > 0)
    return t('{card}, column {pile}, under {cover, plural, one {# card} other {# cards}}', { ...values, cover });
  return t(
    '{kind, select, column {{card}, column {pile}} cell {{card}, free cell {pile}} other {{card}, on the foundation}}',
    values,
  );
}

/** `Column 1: jack of diamonds, 6 of spades`, with the free card last. The foundations give their top cards. */
export function describePile(position: Position, pile: Pile): string {
  const cards = pile === 'F' ? homeTops(position) : cardsIn(position, pile);
  if (cards.length === 0) return t('{pile}: empty', { pile: pileTitle(pile) });
  return t('{pile}: {cards}', { pile: pileTitle(pile), cards: cards.map(nameOf).join(', ') });
}

/** The table at a glance: the cards that can be picked up, the room that is left, and the foundations. */
export function describeTable(position: Position): string {
  const cells = cellsOf(position);
  const empty = emptyPiles(position, cells);
  const ends = columnsOf(position).map((pile) => {
    const cards = cardsIn(position, pile);
    if (cards.length < 2) return describePile(position, pile);
    return t('Column {pile}: {card}, on {more, plural, one {# card} other {# cards}}', {
      pile,
      card: nameOf(cards.at(-1)!),
      more: cards.length - 1,
    });
  });
  return sentences(
    ...ends,
    ...cells.filter((cell) => !empty.includes(cell)).map((cell) => describePile(position, cell)),
    t('{count, plural, =0 {No free cell is empty} one {# free cell is empty} other {# free cells are empty}}', {
      count: empty.length,
    }),
    describePile(position, 'F'),
  );
}

/** What has just been picked up, and the piles that the table lights for it. */
export function describeHand(state: Interaction, board: Board): string {
  if (state.kind === 'idle') return t('Put back');
  const [first, ...rest] = heldCards(state, board);
  if (first === undefined) return describePile(board.position, state.from);
  const piles = destinations(state, board);
  return sentences(
    t(
      '{more, plural, =0 {Picked up {card}} one {Picked up {card} and # more card} other {Picked up {card} and # more cards}}',
      {
        card: cardLabel(first),
        more: rest.length,
      },
    ),
    piles.length > 0 ? t('It can go to {piles}', { piles: list(piles, 'disjunction') }) : t('No pile takes it'),
  );
}

export function describeMark({ tone }: NonNullable<Snapshot['marks']>): string {
  return tone === 'aim' ? t('Part of the plan') : t('Part of why the game is lost');
}

function homeTops({ foundations }: Position): Card[] {
  return SUITS.filter((suit) => foundations[suit]! > 0).map((suit) => cardOf(foundations[suit]!, suit));
}
