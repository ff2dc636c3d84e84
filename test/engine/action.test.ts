import { describe, expect, it } from 'vitest';
import { cardAction, expand, typedAction } from '../../src/engine/action';
import { pilesOf } from '../../src/engine/position';
import { GAMES } from '../../src/engine/rules';
import { action, card, errorOf, move, movesText, position, valueOf } from './support';

/** Columns 3 to 8 are taken. */
const REST = 'KC, KD, KH, KS, QC, QS';

describe('expanding an action', () => {
  it.each([
    ['freecell', `9S 8H, TD, ${REST}`, '12x2', '1A 12 A2'],
    ['bakers', `9S 8S, TS, ${REST}`, '12x2', '1A 12 A2'],
    ['freecell', '9S 8H, TD / 2C 2D 2H 2S', '12x2', '13 12 32'],
    ['freecell', '9S 8H', '1B', '1B'],
  ] as const)('in %s, %s plays %s as %s', (variant, before, text, expansion) => {
    expect(movesText(valueOf(expand(GAMES[variant], position(before), action(text))))).toBe(expansion);
  });

  it.each([
    ['freecell', '9S 8H', '1Ax2', { code: 'covered', card: card('9S') }],
    ['freecell', '2S AH / / AS', '1Fx2', { code: 'covered' }],
    ['freecell', '9S 8S', '12x2', { code: 'not-a-run', card: card('9S') }],
    ['bakers', '9S 8H', '12x2', { code: 'not-a-run' }],
    ['freecell', '9S 8H, TS', '12x2', { code: 'no-fit', card: card('9S'), onto: card('TS') }],
    ['freecell', '9S 8H', '12x3', { code: 'too-few-cards', count: 3 }],
    ['freecell', '9S 8H', '12x0', { code: 'too-few-cards' }],
    ['freecell', '9S 8H', '11x2', { code: 'same-pile' }],
    ['freecell', '9S 8H', '21x2', { code: 'empty-source' }],
    ['freecell', `9S 8H 7C, TD, ${REST} / 2C 2D 2H`, '12x3', { code: 'no-room', count: 3, capacity: 2 }],
    ['freecell', `9S 8H, , ${REST} / 2C 2D 2H 2S`, '12x2', { code: 'no-room', capacity: 1 }],
  ] as const)('in %s, %s refuses %s', (variant, before, text, refusal) => {
    expect(errorOf(expand(GAMES[variant], position(before), action(text)))).toMatchObject(refusal);
  });
});

describe('two typed keys', () => {
  it.each([
    ['freecell', '9S 8H 7C, TD', '12', 1, 3],
    ['freecell', '9S 8H 7C, 9C', '12', 1, 2],
    ['freecell', '9S 8H 7C, 8D', '12', 3, 1],
    ['freecell', '9S 8H 7C, KD', '12', 1, 1],
    ['freecell', '9S 8H 7C', '12', 1, 1],
    ['freecell', '9S 8H 7C', '12', 2, 2],
    ['freecell', 'KD 9S 8H 7C', '12', 9, 3],
    ['freecell', '9S 8H 7C', '1A', 3, 1],
    ['bakers', '9S 8S 7S, TS', '12', 1, 3],
    ['bakers', '9S 8H 7C, TD', '12', 1, 1],
  ] as const)('in %s, on %s, %s with %i selected moves %i', (variant, before, keys, selected, count) => {
    expect(typedAction(GAMES[variant], position(before), move(keys), selected)).toEqual({ ...move(keys), count });
  });
});

describe('a pointer', () => {
  it('takes the card that it names and all that covers it', () => {
    expect(cardAction(GAMES.freecell, position('KD, 9S 8H 7C'), card('8H'), '5')).toEqual(action('25x2'));
  });

  it.each([
    ['9S', '2', '12x2'],
    ['7C', '2', '12x2'],
    ['KD', '2', '12x4'],
    ['8H', '3', '13x2'],
  ] as const)('on %s of a run, to column %s, takes the part that fits', (held, to, expected) => {
    expect(cardAction(GAMES.freecell, position('KD 9S 8H 7C, 9C'), card(held), to)).toEqual(action(expected));
  });

  it.each([
    ['2H', '2 3 4 B C D F'],
    ['3S', '2 3 4'],
  ])('takes %s, or the part of its run that fits, to just these piles', (held, piles) => {
    const before = position('3S 2H, 4D, 3C, , KC, KD, KH, KS / QC / AH');
    const destinations = pilesOf(before).filter(
      (to) => expand(GAMES.freecell, before, cardAction(GAMES.freecell, before, card(held), to)).ok,
    );
    expect(destinations.join(' ')).toBe(piles);
  });
});

describe('where only kings start a column', () => {
  const { forecell } = GAMES;

  it('typing takes the whole run of a king there', () => {
    expect(typedAction(forecell, position('2D KS QH JC'), move('12'))).toEqual(action('12x3'));
  });

  it.each([
    ['QH JC', '12', { code: 'kings-only', card: card('JC') }],
    ['QH JC', '12x2', { code: 'kings-only', card: card('QH') }],
    ['QH JC TD, KS / 2C 2D 2H', '12x3', { code: 'no-room', capacity: 2 }],
    ['QH JC', '19x2', { code: 'no-pile', pile: '9' }],
    ['QH JC', '1E', { code: 'no-pile', pile: 'E' }],
  ])('%s refuses %s', (before, text, refusal) => {
    expect(errorOf(expand(forecell, position(before), action(text)))).toMatchObject(refusal);
  });
});
