// Checks that a board holds each card once.
import { type Card, DECK, SUITS, cardOf } from '../card';
import type { Position } from '../position';
import { type Result, fail, ok } from '../result';
import { readCard, readFoundation } from './cardText';
import { type Fault, MAX_FAULTS } from './fault';
import { type Token, faultAt } from './lines';

/** The words of a board that are not in its columns. */
export interface TopRow {
  readonly foundations: readonly Token[];
  /** A slot a free cell, as far as the text shows them. */
  readonly cells: readonly (Token | undefined)[];
}

/** The position in which each of `lines` is a column. A missing card is reported at `first`. */
export function checkDeck(top: TopRow, lines: readonly (readonly Token[])[], first: Token): Result<Position, Fault[]> {
  const faults: Fault[] = [];
  const seenAt = new Map<Card, Token>();
  const doubles: [Card, Token][] = [];
  const ranks = new Map<number, number>();
  for (const word of top.foundations.slice(0, MAX_FAULTS)) {
    const home = readFoundation(word);
    if (!home) faults.push(faultAt(word, 'not-a-foundation'));
    else if (ranks.has(home.suit)) faults.push(faultAt(word, { code: 'foundation-twice', suit: home.suit }));
    else {
      ranks.set(home.suit, home.rank);
      for (let rank = 1; rank <= home.rank; rank++) seenAt.set(cardOf(rank, home.suit), word);
    }
  }
  for (const word of top.cells.concat(...lines)) {
    if (!word || faults.length + doubles.length >= MAX_FAULTS) continue;
    const card = readCard(word.text);
    if (card === undefined) faults.push(faultAt(word, 'not-a-card'));
    else if (seenAt.has(card)) doubles.push([card, word]);
    else seenAt.set(card, word);
  }

  // A word that is no card explains a missing one. One slip also makes a double, so those are named together.
  const missing = faults.length > 0 ? [] : DECK.filter((card) => !seenAt.has(card));
  for (const [card, word] of doubles)
    faults.push(faultAt(word, { code: 'card-twice', card, firstLine: seenAt.get(card)!.source.index, missing }));
  if (missing.length > 0 && doubles.length === 0) faults.push(faultAt(first, { code: 'cards-missing', missing }));
  if (faults.length > 0) return fail(faults);
  return ok({
    columns: lines.map(cardsOf),
    cells: top.cells.map((word) => (word ? readCard(word.text)! : null)),
    foundations: SUITS.map((suit) => ranks.get(suit) ?? 0),
  });
}

/** For words that have passed `checkDeck`. */
export function cardsOf(words: readonly Token[]): Card[] {
  return words.map(({ text }) => readCard(text)!);
}
