import { type Card, KING, cardLabel, cardOf, isRed, rankOf, suitOf } from '../engine/card';
import { isColumn } from '../engine/position';
import type { Refusal, Room } from '../engine/refusal';
import type { Rules } from '../engine/rules';
import { sentences, t } from './t';

/** Why a move is refused and what would fit, in a player's words. */
export function explain(refusal: Refusal): string {
  switch (refusal.code) {
    case 'from-foundation':
      return t('Nothing leaves a foundation.');
    case 'same-pile':
      return t('The card is already there.');
    case 'no-place':
      return sentences(whatFits(refusal.card, refusal.building), t('It has nowhere to go now.'));
    case 'no-pile':
      return isColumn(refusal.pile)
        ? t('This game has no column {pile}.', refusal)
        : t('This game has no free cell {pile}.', refusal);
    case 'kings-only':
      return t('{card} cannot start a column: only a king can.', { card: cardLabel(refusal.card) });
    case 'empty-source':
      return isColumn(refusal.pile) ? t('Column {pile} is empty.', refusal) : t('Free cell {pile} is empty.', refusal);
    case 'cell-taken':
      return t('Free cell {pile} already holds a card.', refusal);
    case 'not-next':
      return t('{card} is not next on its foundation, which needs {next}.', {
        card: cardLabel(refusal.card),
        next: cardLabel(refusal.next),
      });
    case 'covered':
      return t('{card} is covered: free cells and foundations take one card at a time.', {
        card: cardLabel(refusal.card),
      });
    case 'not-a-run':
      return t('{card} is covered by cards that do not form a run with it.', { card: cardLabel(refusal.card) });
    case 'stale':
      return t('{card} has moved since you picked it up.', { card: cardLabel(refusal.card) });
    case 'too-few-cards':
      return isColumn(refusal.pile)
        ? t('Column {pile} does not hold {count} cards.', refusal)
        : t('A free cell holds only one card.');
    case 'no-fit':
      return whatFits(refusal.card, refusal.building);
    case 'no-room':
      return sentences(
        t('{capacity, plural, one {Only one card} other {Only # cards}} can move at once, not {count}.', {
          capacity: refusal.capacity,
          count: refusal.count,
        }),
        ...whyNoMore(refusal.room),
      );
  }
}

function whatFits(card: Card, building: Rules['building']): string {
  const values = { card: cardLabel(card), rank: rankOf(card) + 1 };
  if (rankOf(card) === KING) return t('{card} needs an empty column: a king goes on no other card.', values);
  if (building === 'suit')
    return t('{card} needs {parent}.', { ...values, parent: cardLabel(cardOf(values.rank, suitOf(card))) });
  return isRed(card)
    ? t('{card} needs a black {rank, select, 11 {jack} 12 {queen} 13 {king} other {{rank}}}.', values)
    : t('{card} needs a red {rank, select, 11 {jack} 12 {queen} 13 {king} other {{rank}}}.', values);
}

function whyNoMore({ cells, columns, unusable }: Room): (string | false)[] {
  return [
    columns === 0
      ? t('Each empty free cell adds one, and you have {cells, plural, =0 {none} other {#}}.', { cells })
      : t(
          'Each empty free cell adds one (you have {cells, plural, =0 {none} other {#}}), and each spare column doubles it (you have {columns}).',
          { cells, columns },
        ),
    unusable === 'target' && t('The column that they go to does not count.'),
    unusable === 'kings' && t('Empty columns do not help, since only kings start them.'),
  ];
}
