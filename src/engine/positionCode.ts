import { type Card, DECK, SUITS, suitOf } from './card';
import { type Position, cardsIn, sourcesOf } from './position';
import type { Rules } from './rules';

const CARD_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** A letter a card and a dot between piles; absent cards are at home. This is a stored format. */
export function encodePosition(position: Position): string {
  return sourcesOf(position)
    .map((pile) =>
      cardsIn(position, pile)
        .map((card) => CARD_LETTERS[card])
        .join(''),
    )
    .join('.');
}

export function decodePosition(rules: Rules, code: string): Position | undefined {
  const piles: Card[][] = code.split('.').map((pile) => [...pile].map((letter) => CARD_LETTERS.indexOf(letter)));
  if (piles.length !== rules.columns + rules.cells) return undefined;
  const inPlay = piles.flat();
  const atHome = DECK.filter((card) => !inPlay.includes(card));
  const position: Position = {
    columns: piles.slice(0, rules.columns),
    cells: piles.slice(rules.columns).map((pile) => pile[0] ?? null),
    foundations: SUITS.map((suit) => atHome.filter((card) => suitOf(card) === suit).length),
  };
  const isWhole =
    inPlay.length + atHome.length === DECK.length && cardsIn(position, 'F').every((card) => atHome.includes(card));
  return isWhole && encodePosition(position) === code ? position : undefined;
}
