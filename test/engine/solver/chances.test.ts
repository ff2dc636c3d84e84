import { mean, range } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { numberedDeal } from '../../../src/engine/deal';
import { stepAll } from '../../../src/engine/move';
import { dealAcross } from '../../../src/engine/position';
import { GAMES, parseRules } from '../../../src/engine/rules';
import { TRIES, bandOf } from '../../../src/engine/solver/chances';
import { findDealInBand } from '../../../src/engine/solver/dealInBand';
import { chances } from '../../../src/engine/solver/player';
import { solveNow } from '../../../src/engine/solver/solve';
import { finish } from '../../../src/engine/steps';
import { runs } from '../../seed';
import { moves, valueOf } from '../support';
import { crampedEndgames, jammedEndgames, roomyEndgames } from './endgames';

const { freecell } = GAMES;
const chancesOf = (question) => finish(chances({ rules: freecell, tries: TRIES.full, ...question }));
const dealt = (deal: number, rules = freecell) => ({ rules, position: numberedDeal(rules, deal).start });

describe('chances', () => {
  it('are the same on every machine', () => {
    const deals = [dealt(1), dealt(2), dealt(617), dealt(11982), dealt(1, GAMES.eightoff), dealt(3, GAMES.seahaven)];
    expect(deals.map(chancesOf)).toEqual([0.34, 0.97, 0.01, 0, 0.48, 1]);
  });

  it('are 1 in a won position', () => {
    expect(chancesOf({ position: { ...dealAcross(freecell, []), foundations: [13, 13, 13, 13] } })).toBe(1);
  });

  it('are about 60% in FreeCell, and fall when the free cells are filled for nothing', () => {
    const after = (opening) =>
      mean(
        range(1001, 1601).map((deal) =>
          chancesOf({ position: valueOf(stepAll(freecell, dealt(deal).position, opening)), tries: 1, firstTry: deal }),
        ),
      );
    const [fresh, full] = [[], moves('1A 2B 3C 4D')].map(after);
    expect(fresh).toBeCloseTo(0.6, 1);
    expect(full).toBeLessThan(fresh - 0.1);
  });

  it('can be refined with later tries', () => {
    const parts = [0, 50].map((firstTry) => chancesOf({ ...dealt(2), tries: 50, firstTry }));
    expect(mean(parts)).toBeCloseTo(chancesOf(dealt(2)), 9);
  });

  it('do not depend on work that runs beside them', () => {
    const work = chances({ ...dealt(2), tries: 20 });
    for (let deal = 1; deal <= 10; deal++) {
      work.next();
      solveNow({ ...dealt(deal, GAMES.eightoff), goal: 'any', budget: 5000 });
    }
    expect(finish(work)).toBe(chancesOf({ ...dealt(2), tries: 20 }));
  });

  it('are above 0 only where a win exists, and ignore the order of the piles, under any rules', () => {
    fc.assert(
      fc.property(fc.oneof(roomyEndgames, crampedEndgames, jammedEndgames), ({ rules, position }) => {
        const share = chancesOf({ rules, position, tries: 5 });
        const { verdict } = solveNow({ rules, position, goal: 'any', budget: share > 0 ? Infinity : 0 });
        expect(share > 0 && verdict !== 'winnable').toBe(false);
        const mirrored = { ...position, columns: position.columns.toReversed(), cells: position.cells.toReversed() };
        expect(chancesOf({ rules, position: mirrored, tries: 5 })).toBe(share);
      }),
      { numRuns: runs(200) },
    );
  });
});

describe('a deal to order', () => {
  const order = (name: string, band) =>
    finish(findDealInBand({ rules: valueOf(parseRules(name)), method: 'random', band, seed: 'test' }));

  it.each(Object.values(GAMES))('of $name is in its band', (rules) => {
    for (const band of ['easy', 'medium', 'hard']) {
      const { deal, isInBand } = order(rules.name, band);
      expect([isInBand, bandOf(chancesOf({ rules, position: deal!.start }))]).toEqual([true, band]);
    }
  });

  it('is the nearest one where the band is out of reach', () => {
    expect(order('freecell-10x8', 'hard')).toMatchObject({ isInBand: false, deal: { id: { kind: 'numbered' } } });
  });
});
