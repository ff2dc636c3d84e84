import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { numberedDeal } from '../../src/engine/deal';
import { decodePosition, encodePosition } from '../../src/engine/positionCode';
import { GAMES } from '../../src/engine/rules';
import { positionOf } from '../../src/engine/game';
import { anyGame, position } from './support';
import { runs } from '../seed';

describe('the position code', () => {
  it.each([
    ['pxHMLVX.FwzQlfg.ijhnPdG.oTtumvW.RBrOeU.asDAEJ.YyCNqc.SKIbZk....', numberedDeal(GAMES.freecell, 1).start],
    ['zu.........y..', position('KS QH / - KH / KC KD JH QS')],
    ['...........', position('/ / KC KD KH KS')],
  ])('%s never changes', (code, expected) => {
    expect(encodePosition(expected)).toBe(code);
    expect(decodePosition(GAMES.freecell, code)).toEqual(expected);
  });

  it('reads back any position', () => {
    fc.assert(
      fc.property(anyGame, ({ game }) => {
        const reached = positionOf(game);
        expect(decodePosition(game.rules, encodePosition(reached))).toEqual(reached);
      }),
      { numRuns: runs(30) },
    );
  });

  it.each([
    ['nothing', ''],
    ['too few piles', 'z..........'],
    ['too many piles', 'z............'],
    ['a doubled card', 'z.z..........'],
    ['a foundation with a gap', 'v...........'],
    ['two cards in a cell', '........yz...'],
    ['a stray sign', 'z?...........'],
  ])('refuses %s', (_, code) => {
    expect(decodePosition(GAMES.freecell, code)).toBeUndefined();
  });
});
