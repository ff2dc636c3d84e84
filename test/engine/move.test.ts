import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DECK } from '../../src/engine/card';
import { positionOf } from '../../src/engine/game';
import { judge, legalMoves, step, stepAll } from '../../src/engine/move';
import { GAMES } from '../../src/engine/rules';
import { allCards, anyGame, errorOf, move, moves, movesText, position, valueOf } from './support';
import { runs } from '../seed';

const VARIANTS = ['freecell', 'bakers'] as const;

describe('building on a column', () => {
  it.each([
    ['8H', '9S', true, false],
    ['8C', '9D', true, false],
    ['8H', '9H', false, true],
    ['8H', '9D', false, false],
    ['7H', '9S', false, false],
    ['7H', '9H', false, false],
    ['9H', '8S', false, false],
    ['KH', 'AS', false, false],
    ['KH', 'AH', false, false],
  ])('%s on %s: %s in FreeCell, %s in Baker’s Game', (moved, onto, freecell, bakers) => {
    const before = position(`${moved}, ${onto}`);
    expect(VARIANTS.map((variant) => judge(GAMES[variant], before, move('12')).ok)).toEqual([freecell, bakers]);
  });
});

describe.each(VARIANTS)('a single move in %s', (variant) => {
  it.each([
    ['KS 5H', '1C', 'KS / - - 5H'],
    ['KS 5H', '12', 'KS, 5H'],
    ['KS AH', '1F', 'KS / / AH'],
    ['/ AC', 'AF', '/ / AC'],
    ['/ 3D / 2D', 'AF', '/ / 3D'],
    ['/ 3D', 'A8', ',,,,,,, 3D'],
    ['/ 3D', 'AD', '/ - - - 3D'],
  ])('%s, then %s, gives %s', (before, text, after) => {
    expect(valueOf(step(GAMES[variant], position(before), move(text)))).toEqual(position(after));
  });

  it.each([
    ['2S / / AH', 'F1', 'from-foundation'],
    ['2S', '11', 'same-pile'],
    ['2S', '21', 'empty-source'],
    ['2S', 'A1', 'empty-source'],
    ['2S / AC', '1A', 'cell-taken'],
    ['2S / / AH', '1F', 'not-next'],
    ['3S / / AS', '1F', 'not-next'],
    ['2S, 9H', '12', 'no-fit'],
  ])('%s refuses %s as %s', (before, text, code) => {
    expect(errorOf(step(GAMES[variant], position(before), move(text))).code).toBe(code);
  });

  it('stops a line of moves at its first refusal', () => {
    expect(errorOf(stepAll(GAMES[variant], position('KS 5H'), moves('1A 1A 1F')))).toEqual({
      code: 'cell-taken',
      pile: 'A',
    });
  });
});

describe('legal moves', () => {
  const crowded = position('5H, 6S, 6H, KC, KD, KH, KS, 9C / 2C 2D 2H 2S');

  it('depend on the game', () => {
    expect(movesText(legalMoves(GAMES.freecell, crowded))).toBe('12');
    expect(movesText(legalMoves(GAMES.bakers, crowded))).toBe('13');
  });

  it('run out when nothing fits', () => {
    expect(legalMoves(GAMES.freecell, position('5H, 5S, 9H, KC, KD, KH, KS, 9C / 2C 2D 2H 2S'))).toEqual([]);
  });

  it('keep all 52 cards and leave the old position alone', () => {
    fc.assert(
      fc.property(anyGame, ({ game }) => {
        const before = positionOf(game);
        const snapshot = JSON.stringify(before);
        for (const legal of legalMoves(game.rules, before))
          expect(allCards(valueOf(step(game.rules, before, legal)))).toEqual(DECK);
        expect(JSON.stringify(before)).toBe(snapshot);
      }),
      { numRuns: runs(30) },
    );
  });
});
