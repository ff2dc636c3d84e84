import fc from 'fast-check';
import { expect, it } from 'vitest';
import { numberedDeal } from '../../src/engine/deal';
import { legalMoves, step } from '../../src/engine/move';
import { outOfMoves } from '../../src/engine/outOfMoves';
import { GAMES } from '../../src/engine/rules';
import { think } from '../extension/doubles';
import { runs } from '../seed';
import { position, valueOf } from './support';

const REST = '3C 3D, 3H 3S, 4C 4D, 4H 4S, 2C 2D / KC KD KH KS';

it.each([
  ['none', `AC 9S, AD 9C, AH 9H, 3C 6D, 3H 6H, 4C 6S, 4H 6C, 2C 9D / KC KD KH KS`],
  ['circles', `AC 9S 8H, AD 9C, AH QH, 3C 6D, 3H 6H, 4C 6S, 4H 6C, 2C QD / KC KD KH KS`],
  [undefined, `AC 5S 8H, AD 9C, AH QH, ${REST}`],
  [undefined, `AC 9S 8H, AD 9C, AH QH, 3C 6D, 3H 6H, 4C 6S, 4H 6C, 2C QD / KC KD KH`],
])('is %s for %s', (expected, text) => {
  expect(outOfMoves(GAMES.freecell, position(text))).toBe(expected);
});

it('never ends a game that can be won', () => {
  let ended = 0;
  const choices = fc.array(fc.nat(), { minLength: 40, maxLength: 40 });
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(GAMES)), fc.integer({ min: 1 }), choices, (rules, deal, picks) => {
      let { start } = numberedDeal(rules, deal);
      for (const pick of picks) {
        if (outOfMoves(rules, start)) {
          ended++;
          return think({ rules, position: start, goal: 'any', budget: Infinity }).verdict === 'unwinnable';
        }
        const moves = legalMoves(rules, start);
        start = valueOf(step(rules, start, moves[pick % moves.length]));
      }
      return true;
    }),
    { numRuns: runs(40) },
  );
  expect(ended).toBeGreaterThan(0);
});
