import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DECK } from '../../../src/engine/card';
import { leastMoves } from '../../../src/engine/exercises/bound';
import { LAST_PUZZLE, dailyPuzzleNumber, levelOf, pickPuzzle } from '../../../src/engine/exercises/numbers';
import { keyOf, optionsIn } from '../../../src/engine/exercises/options';
import { movesPlayed, positionOf } from '../../../src/engine/game';
import { type Goal, isReached } from '../../../src/engine/goal';
import { legalMoves, step, stepAll } from '../../../src/engine/move';
import { isWon } from '../../../src/engine/position';
import { encodePosition } from '../../../src/engine/positionCode';
import { GAMES } from '../../../src/engine/rules';
import { hashText } from '../../../src/engine/shuffle';
import { puzzleLine } from '../../../tools/solve/puzzles';
import { puzzleOf } from '../../extension/doubles';
import { anyGame, moves, valueOf } from '../support';
import { canWin, fewestMoves } from './support';
import { runs } from '../../seed';

const rules = GAMES.freecell;
const puzzles = Array.from({ length: 15 }, (_, index) => puzzleOf(index + 1));

describe('puzzles', () => {
  it('are the same in every release', () => {
    const pinned = puzzles.map(({ number, level, goal, within, start }) =>
      [number, level, Object.values(goal).join(':'), within, hashText(encodePosition(start))].join(' '),
    );
    expect(pinned).toMatchInlineSnapshot(`
      [
        "1 1 home:1 4 1802066707",
        "2 2 home:8 4 3053853877",
        "3 3 home:5 7 1241185841",
        "4 1 column 3 511326320",
        "5 2 home:9 4 4099771910",
        "6 3 home:5 6 1295055233",
        "7 1 home:42 5 728389808",
        "8 2 win 26 2698135644",
        "9 3 column 6 1333863145",
        "10 1 win 17 3470318437",
        "11 2 home:8 5 4042065629",
        "12 3 home:2 7 3170441401",
        "13 1 home:12 4 969419907",
        "14 2 column 4 1505881898",
        "15 3 home:9 7 2668522848",
      ]
    `);
    expect(['2026-12-25', '2027-01-01'].map(dailyPuzzleNumber)).toMatchInlineSnapshot(`
      [
        136343,
        953093,
      ]
    `);
  });

  it('have a solution that keeps the game winnable, and a trap that does not', () => {
    for (const { start, goal, within, solution, trap } of puzzles) {
      const end = valueOf(stepAll(rules, start, solution.slice(0, within)));
      expect([isReached(goal, start, end), isWon(valueOf(stepAll(rules, start, solution)))]).toEqual([true, true]);
      if (goal.kind !== 'home') continue;
      const trapped = valueOf(stepAll(rules, start, trap!));
      expect([trap!.length < within, isReached(goal, start, trapped), canWin(rules, trapped)]).toEqual([
        true,
        true,
        false,
      ]);
    }
  });

  it('cannot be solved in fewer moves', () => {
    const small = puzzles.filter(({ goal, within }) => goal.kind === 'win' || within <= 6);
    expect(new Set(small.map(({ goal }) => goal.kind))).toEqual(new Set(['home', 'column', 'win']));
    expect(small.map(fewestMoves)).toEqual(small.map(({ within }) => within));
  });

  it('hold a simple player up for longer at each level', () => {
    const deadEnds = (level: number) =>
      puzzles.filter((puzzle) => puzzle.level === level).map((puzzle) => puzzle.deadEnds);
    expect(Math.max(...deadEnds(1))).toBeLessThan(Math.min(...deadEnds(2)));
    expect(Math.max(...deadEnds(2))).toBeLessThan(Math.min(...deadEnds(3)));
  });

  it('are picked by level', () => {
    fc.assert(
      fc.property(fc.constantFrom(1, 2, 3), fc.string(), (level, seed) => {
        const number = pickPuzzle(level, seed);
        expect([levelOf(number), number <= LAST_PUZZLE]).toEqual([level, true]);
      }),
    );
  });

  it('are printed with moves that go on to win', () => {
    const { start, within } = puzzles[1]!;
    const printed = JSON.parse(puzzleLine(2)) as { moves: string[] };
    expect(printed).toMatchObject({
      number: 2,
      level: 2,
      board: expect.stringMatching(/^Foundations: /) as string,
      goal: { kind: 'home', card: expect.stringMatching(/^\w[CDHS]$/) as string },
      within,
    });
    expect(isWon(valueOf(stepAll(rules, start, moves(printed.moves.join(' ')))))).toBe(true);
  });
});

describe('the options of a position', () => {
  it('are the legal moves, but for the order of like piles', () => {
    fc.assert(
      fc.property(anyGame, ({ game }) => {
        const from = positionOf(game);
        const options = optionsIn(game.rules, from);
        for (const { move, position } of options) expect(position).toEqual(valueOf(step(game.rules, from, move)));
        const legal = legalMoves(game.rules, from).map((move) => valueOf(step(game.rules, from, move)));
        expect(new Set([from, ...options.map(({ position }) => position)].map(keyOf))).toEqual(
          new Set([from, ...legal].map(keyOf)),
        );
      }),
      { numRuns: runs(40) },
    );
  });
});

describe('the lower bound', () => {
  it('is 0 just at the goal, and falls by at most one a move', () => {
    const anyGoal = fc.oneof(
      fc.constantFrom<Goal>({ kind: 'column' }, { kind: 'cell' }, { kind: 'win' }),
      fc.constantFrom(...DECK).map((card): Goal => ({ kind: 'home', card })),
    );
    fc.assert(
      fc.property(anyGame, anyGoal, ({ game }, goal) => {
        let position = game.start;
        for (const move of movesPlayed(game)) {
          const before = leastMoves(goal, game.start, position);
          position = valueOf(step(game.rules, position, move));
          const after = leastMoves(goal, game.start, position);
          expect(after).toBeGreaterThanOrEqual(before - 1);
          expect(after === 0).toBe(isReached(goal, game.start, position));
        }
      }),
      { numRuns: runs(40) },
    );
  });
});
