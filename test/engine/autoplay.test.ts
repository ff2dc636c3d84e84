import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { automaticMoves, isSafeHome, safeMoves } from '../../src/engine/autoplay';
import { positionOf } from '../../src/engine/game';
import { legalMoves, stepAll } from '../../src/engine/move';
import { GAMES } from '../../src/engine/rules';
import { anyGame, card, movesText, position, valueOf } from './support';
import { runs } from '../seed';

describe('Microsoft’s rule', () => {
  it.each([
    ['AH', '', true],
    ['2H', 'AH', true],
    ['3H', '2H', false],
    ['3H', '2H 2C AS', false],
    ['3H', '2H 2C 2S', true],
    ['7S', '6S 6D 6H', true],
    ['7S', '6S 6C 5D 5H', false],
    ['7S', '6S 5D KH', false],
  ])('%s onto "%s" is safe: %s', (text, home, isSafe) => {
    expect(isSafeHome(GAMES.freecell, position(`/ / ${home}`), card(text))).toBe(isSafe);
  });
});

describe('autoplay', () => {
  const hearts = position('KS 3H 2H, 9C / AH');

  it.each([
    ['freecell', 'off', ''],
    ['freecell', 'safe', 'AF 1F'],
    ['freecell', 'all', 'AF 1F 1F'],
    ['bakers', 'off', ''],
    ['bakers', 'safe', 'AF 1F 1F'],
  ] as const)('in %s, set to %s, plays "%s"', (variant, mode, expected) => {
    expect(movesText(automaticMoves(GAMES[variant], hearts, mode))).toBe(expected);
  });

  it('plays the lowest card first, and a card that has just become safe', () => {
    expect(movesText(safeMoves(GAMES.freecell, position('3H, 2S, 2C AC / / 2H AS')))).toBe('3F 3F 2F 1F');
  });

  describe('when foundation moves alone win', () => {
    // Q♥ is not safe while J♠ is out, and J♠ lies under it.
    const ending = position('JS QH, KS QS, KH / / KC KD JH TS');

    it('finishes the game', () => {
      expect(movesText(automaticMoves(GAMES.freecell, ending, 'safe'))).toBe('1F 1F 2F 3F 2F');
    });

    it('does not when it is off, nor in a published solution', () => {
      expect(automaticMoves(GAMES.freecell, ending, 'off')).toEqual([]);
      expect(safeMoves(GAMES.freecell, ending)).toEqual([]);
    });
  });

  it('set to all, leaves no card that could go home', () => {
    fc.assert(
      fc.property(anyGame, ({ game }) => {
        const { rules } = game;
        const before = positionOf(game);
        const after = valueOf(stepAll(rules, before, automaticMoves(rules, before, 'all')));
        expect(legalMoves(rules, after).filter(({ to }) => to === 'F')).toEqual([]);
      }),
      { numRuns: runs(30) },
    );
  });
});
