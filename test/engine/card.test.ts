import { describe, expect, it } from 'vitest';
import { DECK, cardLabel, cardOf, formatCard, isRed, parseCard, rankOf, suitOf } from '../../src/engine/card';
import { card } from './support';
import { cardName } from '../../src/words/cards';

describe('cards', () => {
  it.each([
    ['AC', 0, 'A♣', 'ace of clubs', false],
    ['2D', 5, '2♦', '2 of diamonds', true],
    ['TH', 38, '10♥', '10 of hearts', true],
    ['KS', 51, 'K♠', 'king of spades', false],
  ])('knows %s', (text, index, label, name, red) => {
    expect([card(text), cardLabel(index), cardName(index), isRed(index)]).toEqual([index, label, name, red]);
  });

  it('rebuilds every card from its text, and from its rank and suit', () => {
    expect(DECK.map((each) => parseCard(formatCard(each)))).toEqual(DECK);
    expect(DECK.map((each) => cardOf(rankOf(each), suitOf(each)))).toEqual(DECK);
  });

  it.each(['', 'A', '1H', 'AX', 'th', '10H'])('does not parse "%s"', (text) => {
    expect(parseCard(text)).toBeUndefined();
  });
});
