// Cards, piles and moves by name.
import { type Action, leadCard } from '../engine/action';
import { type Card, SUIT_NAMES, cardLabel, rankOf, suitOf } from '../engine/card';
import { type Pile, type Position, isColumn } from '../engine/position';
import { t } from './t';

/** What a message's `select` chooses by. */
export function pileKind(pile: Pile): 'column' | 'cell' | 'foundation' {
  if (pile === 'F') return 'foundation';
  return isColumn(pile) ? 'column' : 'cell';
}

/** `Column 3`, as a label. A sentence that names a pile selects by `pileKind`. */
export function pileTitle(pile: Pile): string {
  return t('{kind, select, column {Column {pile}} cell {Free cell {pile}} other {Foundations}}', {
    kind: pileKind(pile),
    pile,
  });
}

/** `10 of hearts` */
export function cardName(card: Card): string {
  const rank = t('{rank, select, 1 {ace} 11 {jack} 12 {queen} 13 {king} other {{rank}}}', { rank: rankOf(card) });
  return t(
    '{suit, select, clubs {{rank} of clubs} diamonds {{rank} of diamonds} hearts {{rank} of hearts} other {{rank} of spades}}',
    { suit: SUIT_NAMES[suitOf(card)]!, rank },
  );
}

/** `7♣ to free cell A`, `9♥ and 2 more cards to column 3` */
export function describeAction(position: Position, action: Action): string {
  const values = { card: cardLabel(leadCard(position, action)), pile: action.to };
  if (action.count > 1)
    return t('{card} and {more, plural, one {# more card} other {# more cards}} to column {pile}', {
      ...values,
      more: action.count - 1,
    });
  return t(
    '{kind, select, column {{card} to column {pile}} cell {{card} to free cell {pile}} other {{card} to the foundation}}',
    { ...values, kind: pileKind(action.to) },
  );
}
