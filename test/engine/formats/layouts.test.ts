import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatPosition } from '../../../src/engine/formats/exportGame';
import { importGame } from '../../../src/engine/formats/importGame';
import { positionOf } from '../../../src/engine/game';
import { isFreshDeal, isWon } from '../../../src/engine/position';
import { anyGame } from '../support';
import { DAMAGES, LAYOUTS, SHAPES } from './shapes';
import { runs } from '../../seed';

const games = fc.sample(anyGame, { numRuns: runs(120) }).map(({ game }) => game);

describe.each([true, false])('any position, with its game named: %s', (isNamed) => {
  it.each(LAYOUTS)('in %s is read as it is or not at all, never as another', (_, share, write) => {
    const positions = games.filter((game) => !isWon(positionOf(game)));
    const taken = positions.filter((game) => {
      const position = positionOf(game);
      const top = formatPosition(position).split('\n').slice(0, 2);
      const text = [...(isNamed ? [`Game: ${game.rules.title}`] : []), ...top, ...write(position.columns), ''].join(
        '\n',
      );
      const readings = importGame(text, game.rules);
      if (!readings.ok || readings.value.length > 1) return false;
      expect(readings.value[0]!.deal.start, text).toEqual(position);
      return true;
    });
    expect(taken.length / positions.length).toBeGreaterThanOrEqual(share);
  });
});

describe('any position, damaged as mail and forums do', () => {
  const positions = games.filter((game) => !isWon(positionOf(game)));
  const anyDamage = fc.subarray(Object.keys(DAMAGES), { maxLength: 3 });

  it.each(SHAPES)('in %s is refused, or is among the readings', (_, write) => {
    let accepted = 0;
    fc.assert(
      fc.property(fc.constantFrom(...positions), anyDamage, (game, damages) => {
        const whole = `Game: ${game.rules.title}\n${write(positionOf(game)).join('\n')}\n`;
        const text = damages.reduce((before, name) => DAMAGES[name]!(before), whole);
        const readings = importGame(text, game.rules);
        if (!readings.ok) return;
        // No reader can know that a last row had gaps, once it looks like that of a new deal.
        fc.pre(isFreshDeal(game.rules, positionOf(game)) || !isFreshDeal(game.rules, readings.value[0]!.deal.start));
        accepted++;
        expect(
          readings.value.map(({ deal }) => deal.start),
          text,
        ).toContainEqual(positionOf(game));
      }),
      { numRuns: runs(100) },
    );
    expect(accepted).toBeGreaterThan(25);
  });
});
