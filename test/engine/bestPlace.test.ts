import fc from 'fast-check';
import { expect, it } from 'vitest';
import { expand, leadCard } from '../../src/engine/action';
import { bestAction } from '../../src/engine/bestPlace';
import { numberedDeal } from '../../src/engine/deal';
import { positionOf } from '../../src/engine/game';
import { step } from '../../src/engine/move';
import { cardsIn, sourcesOf } from '../../src/engine/position';
import { explain } from '../../src/words/refusals';
import { GAMES } from '../../src/engine/rules';
import { action, anyGame, card, errorOf, move, position, valueOf } from './support';
import { runs } from '../seed';

const { freecell, forecell } = GAMES;
const FULL = 'KC, KD, KH, QC, QD';

it.each([
  ['home before its parent', '9C 2H, 3S // AH', '1', '2H', '1F'],
  ['onto its parent before a cell', '2C 8D, 9C', '1', '8D', '12'],
  ['onto the parent that covers no card needed soon', '2C 8D, AD 9C, KD 9S', '1', '8D', '13'],
  ['with the run above it', '2C 9H 8S, TC', '1', '9H', '12x2'],
  ['to the first empty cell', '2C 8D / 5H', '1', '8D', '1B'],
  ['to an empty column once the cells are full', '2C 8D / 5H 5D 5S 5C', '1', '8D', '12'],
  ['a king to an empty column before a cell', '2C KD', '1', 'KD', '12'],
  ['a lone king to a cell', 'KD', '1', 'KD', '1A'],
  ['a run to an empty column', '2C 9H 8S', '1', '9H', '12x2'],
  ['from a cell to an empty column, not another cell', '2C / 8D', 'A', '8D', 'A2'],
  ['only the card named', '2C 9H 8S, TC', '1', '8S', '1A'],
  ['the part of the run that fits, if no card is named', '2C TS 9H 8S, TC', '1', undefined, '12x2'],
  ['the last card, if no part of the run has a place', `2C 9H 8S, 3C, 3D, ${FULL}`, '1', undefined, '1A'],
])('sends a card: %s', (_, board, from, name, expected) => {
  expect(valueOf(bestAction(freecell, position(board), from, name && card(name)))).toEqual(action(expected));
});

it.each([
  [freecell, '2C 8D', '1', '2C', '2♣ is covered by cards that do not form a run with it.'],
  [
    freecell,
    `2C 9H 8S, TC, 3D, ${FULL} / 5H 5D 5S 5C`,
    '1',
    '9H',
    'Only one card can move at once, not 2. Each empty free cell adds one, and you have none.',
  ],
  [freecell, '9H 8S', '1', '9H', '9♥ needs a black 10. It has nowhere to go now.'],
  [forecell, '2C 8D / 5H 5D 5S 5C', '1', '8D', '8♦ needs a black 9. It has nowhere to go now.'],
  [freecell, '2C', '2', undefined, 'Column 2 is empty.'],
  [freecell, '2C', '9', undefined, 'This game has no column 9.'],
  [freecell, '2C // AH', 'F', 'AH', 'Nothing leaves a foundation.'],
])('says why a card stays (%#)', (rules, board, from, name, reason) => {
  expect(explain(errorOf(bestAction(rules, position(board, rules), from, name && card(name))))).toBe(reason);
});

it('builds 8♦ on 9♣ in deal 1', () => {
  const opened = valueOf(step(freecell, numberedDeal(freecell, 1).start, move('3A')));
  expect(valueOf(bestAction(freecell, opened, '3', card('8D')))).toEqual(action('32'));
});

it('picks only legal moves, of the card that was named, in every game', () => {
  fc.assert(
    fc.property(anyGame, ({ game }) => {
      const reached = positionOf(game);
      for (const from of sourcesOf(reached))
        for (const named of [undefined, ...cardsIn(reached, from)]) {
          const best = bestAction(game.rules, reached, from, named);
          if (!best.ok) continue;
          expect(expand(game.rules, reached, best.value).ok).toBe(true);
          if (named !== undefined) expect(leadCard(reached, best.value)).toBe(named);
        }
    }),
    { numRuns: runs(30) },
  );
});
