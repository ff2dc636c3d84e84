import { type Card, DECK, RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, type Suit, rankOf, suitOf } from '../card';
import type { Token } from './lines';

const HOLLOW_SYMBOLS = '♧♢♡♤';

const SPELLINGS = new Map(
  DECK.flatMap((card) => {
    const rank = RANK_LETTERS.charAt(rankOf(card) - 1);
    const suits = [SUIT_LETTERS, SUIT_SYMBOLS, HOLLOW_SYMBOLS].map((signs) => signs.charAt(suitOf(card)));
    return (rank === 'T' ? [rank, '10'] : [rank])
      .flatMap((spelt) => suits.flatMap((suit) => [spelt + suit, suit + spelt]))
      .map((spelling): [string, Card] => [spelling, card]);
  }),
);

/** `TH`, `10h`, `10♥` or `HT` */
export function readCard(text: string): Card | undefined {
  return text.length > 3 ? undefined : SPELLINGS.get(text.toUpperCase());
}

export function isCardWord({ text }: Token): boolean {
  return readCard(text) !== undefined;
}

/** What people write where no card lies. */
export function isPlaceholder({ text }: Token): boolean {
  return /^(?:[-*_.·–—]+|\[ +\]|\(?(?:empty|none)\)?)$/i.test(text);
}

/** `H-5`, `C-0`, or the top card `5H`. */
export function readFoundation({ text }: Token): { suit: Suit; rank: number } | undefined {
  const card = readCard(text.replace(/^(.)[-–:=]/, '$1'));
  if (card !== undefined) return { suit: suitOf(card), rank: rankOf(card) };
  const ace = /^.[-–:=]?0$/.test(text) ? readCard(`A${text[0]}`) : undefined;
  return ace === undefined ? undefined : { suit: suitOf(ace), rank: 0 };
}
