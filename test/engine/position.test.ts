import { describe, expect, it } from 'vitest';
import { DECK } from '../../src/engine/card';
import { cardsFrom, cardsIn, dealAcross, cellsOf, emptyPiles, isWon, pileOf } from '../../src/engine/position';
import { GAMES } from '../../src/engine/rules';
import { card, cardsText, position } from './support';

describe('a position', () => {
  const sample = position('KS 9H 3C, , 5D / - QC / 2C AH');

  it('is dealt in rows of eight', () => {
    const { columns } = dealAcross(GAMES.freecell, DECK);
    expect(columns.map((column) => column.length)).toEqual([7, 7, 7, 7, 6, 6, 6, 6]);
    expect(cardsText(columns[0]!)).toBe('AC 3C 5C 7C 9C JC KC');
  });

  it.each([
    ['forecell', '6 6 6 6 6 6 6 6', 'KC KD KH KS'],
    ['eightoff', '6 6 6 6 6 6 6 6', 'KC KD KH KS - - - -'],
    ['seahaven', '5 5 5 5 5 5 5 5 5 5', 'KH KS - -'],
  ] as const)('of %s has its last cards in the cells', (name, lengths, held) => {
    const { columns, cells } = dealAcross(GAMES[name], DECK);
    expect(columns.map((column) => column.length).join(' ')).toBe(lengths);
    expect(cells.map((each) => (each === null ? '-' : cardsText([each]))).join(' ')).toBe(held);
  });

  it.each([
    ['9H', '1', '9H 3C'],
    ['5D', '3', '5D'],
    ['QC', 'B', 'QC'],
    ['AC', 'F', 'AC'],
  ])('finds %s in pile %s, with its cover', (text, pile, covered) => {
    expect(pileOf(sample, card(text))).toBe(pile);
    expect(cardsText(cardsFrom(sample, card(text)))).toBe(covered);
  });

  it('lists the cards at home and the empty piles', () => {
    expect(cardsText(cardsIn(sample, 'F'))).toBe('AC 2C AH');
    expect(emptyPiles(sample, cellsOf(sample))).toEqual(['A', 'C', 'D']);
  });

  it('is won only with all four kings at home', () => {
    expect(isWon(position('/ / KC KD KH KS'))).toBe(true);
    expect(isWon(position('KS / / KC KD KH QS'))).toBe(false);
  });
});
