// Any position, in every layout, whole and damaged. No run is discarded.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatPosition } from '../../../src/engine/formats/exportGame';
import { importGame, isExact, isInDoubt } from '../../../src/engine/formats/importGame';
import { positionOf } from '../../../src/engine/game';
import { type Position, isFreshDeal, isWon } from '../../../src/engine/position';
import { anyGame, valueOf } from '../support';
import { DAMAGES, LAYOUTS, SHAPES, WRAPPINGS } from './shapes';
import { runs } from '../../seed';

const boards = fc
  .sample(anyGame, { numRuns: runs(120) })
  .map(({ game }) => ({ rules: game.rules, position: positionOf(game) }))
  .filter(({ position }) => !isWon(position));

describe.each([true, false])('any position, with its game named: %s', (isNamed) => {
  it.each(LAYOUTS)('in %s is read as it is, or is in doubt', (_, share, write) => {
    const taken = boards.filter(({ rules, position }) => {
      const top = formatPosition(position).split('\n').slice(0, 2);
      const text = [...(isNamed ? [`Game: ${rules.title}`] : []), ...top, ...write(position.columns), ''].join('\n');
      const readings = valueOf(importGame(text, rules));
      if (isInDoubt(readings)) return false;
      expect(readings[0]!.deal.start, text).toEqual(position);
      return true;
    });
    expect(taken.length / boards.length).toBeGreaterThanOrEqual(share);
  });
});

/** The lines that hold the columns, without blank ones and without the indent that they share. */
function cardLines(text: string) {
  const lines = text.split('\n').filter((line) => /\w[CDHS]\b/.test(line) && !/^\s*(?:Game|F)/.test(line));
  const indent = Math.min(...lines.map((line) => line.search(/[^ ]/)));
  return lines.map((line) => line.slice(indent).trimEnd()).join('\n');
}

/** Damage can turn one board's text into the whole text of another, and then that is the right reading. */
function isTextOf(text: string, position: Position) {
  const isSame = (whole: string) => cardLines(whole) === cardLines(text).replaceAll('10', 'T');
  return SHAPES.some(([, write]) => isSame(write(position).join('\n').replaceAll('10', 'T')));
}

describe('any position, damaged as mail and forums do', () => {
  const someOf = (changes: typeof DAMAGES) => fc.subarray(Object.keys(changes), { maxLength: 3 });
  const apply = (changes: typeof DAMAGES, names: string[], text: string) =>
    names.reduce((before, name) => changes[name]!(before), text);

  it.each(SHAPES)('in %s is refused, is in doubt, or is read as the board that the text spells', (_, write) => {
    let accepted = 0;
    fc.assert(
      fc.property(
        fc.constantFrom(...boards),
        someOf(DAMAGES),
        someOf(WRAPPINGS),
        ({ rules, position }, damages, wrappings) => {
          const text = apply(DAMAGES, damages, `Game: ${rules.title}\n${write(position).join('\n')}\n`);
          const readings = importGame(apply(WRAPPINGS, wrappings, text), rules);
          if (!readings.ok || isInDoubt(readings.value)) return;
          accepted++;
          const { start } = readings.value[0]!.deal;
          if (formatPosition(start) === formatPosition(position)) return;
          expect(isTextOf(text, start), text).toBe(true);
          // Only the shape of a new deal is taken without showing it to the player first.
          expect(isExact(readings.value), text).toBe(isFreshDeal(rules, start));
        },
      ),
      { numRuns: runs(100) },
    );
    expect(accepted).toBeGreaterThan(runs(25));
  });
});

it('rows that a forum has closed up are in doubt, unless they have the shape of a new deal', () => {
  const [, write] = SHAPES.find(([name]) => name === 'aligned rows')!;
  for (const { rules, position } of boards) {
    const text = DAMAGES['spaces collapsed']!(`Game: ${rules.title}\n${write(position).join('\n')}`);
    const readings = valueOf(importGame(text, rules));
    expect(isInDoubt(readings), text).toBe(!isFreshDeal(rules, readings[0]!.deal.start) || !isExact(readings));
  }
});
