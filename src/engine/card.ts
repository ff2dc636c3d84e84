/** 0 to 51, in the order AC AD AH AS 2C … KS. */
export type Card = number;
/** 0 to 3: clubs, diamonds, hearts, spades. */
export type Suit = number;

export const KING = 13;
export const SUITS: readonly Suit[] = [0, 1, 2, 3];
export const DECK: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);

export const RANK_LETTERS = 'A23456789TJQK';
export const SUIT_LETTERS = 'CDHS';
export const SUIT_SYMBOLS = '♣♦♥♠';
export const SUIT_NAMES: readonly string[] = ['clubs', 'diamonds', 'hearts', 'spades'];

/** `rank` runs from 1 (ace) to 13 (king). */
export function cardOf(rank: number, suit: Suit): Card {
  return (rank - 1) * 4 + suit;
}

export function rankOf(card: Card): number {
  return (card >> 2) + 1;
}

export function suitOf(card: Card): Suit {
  return card & 3;
}

export function isRedSuit(suit: Suit): boolean {
  return suit === 1 || suit === 2;
}

export function isRed(card: Card): boolean {
  return isRedSuit(suitOf(card));
}

/** `TH` */
export function formatCard(card: Card): string {
  return RANK_LETTERS.charAt(rankOf(card) - 1) + SUIT_LETTERS.charAt(suitOf(card));
}

/** The inverse of `formatCard`. */
export function parseCard(text: string): Card | undefined {
  if (text.length !== 2) return undefined;
  const rank = RANK_LETTERS.indexOf(text.charAt(0)) + 1;
  const suit = SUIT_LETTERS.indexOf(text.charAt(1));
  return rank > 0 && suit >= 0 ? cardOf(rank, suit) : undefined;
}

/** `10♥` */
export function cardLabel(card: Card): string {
  const rank = rankOf(card);
  return (rank === 10 ? '10' : RANK_LETTERS.charAt(rank - 1)) + SUIT_SYMBOLS.charAt(suitOf(card));
}
