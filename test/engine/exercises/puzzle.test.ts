import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DECK } from '../../../src/engine/card';
import { distanceTo } from '../../../src/engine/exercises/bound';
import { solutionGame } from '../../../src/engine/exercises/exercise';
import { movesToGoal } from '../../../src/engine/exercises/judge';
import { mazeOf } from '../../../src/engine/exercises/maze';
import { GRADES, dailyPuzzleNumber, numberFor, recipeOf, themesIn } from '../../../src/engine/exercises/numbers';
import { gradeFor } from '../../../src/engine/exercises/puzzle';
import { PUZZLE_THEMES, hasTheme, movesShowing } from '../../../src/engine/exercises/themes';
import { Walk } from '../../../src/engine/exercises/walk';
import { movesPlayed, positionOf } from '../../../src/engine/game';
import { type Goal, isReached } from '../../../src/engine/goal';
import { legalMoves, step, stepAll } from '../../../src/engine/move';
import { type Position, isWon } from '../../../src/engine/position';
import { encodePosition } from '../../../src/engine/positionCode';
import { GAMES } from '../../../src/engine/rules';
import { hashText } from '../../../src/engine/shuffle';
import { finish } from '../../../src/engine/steps';
import { puzzleLine } from '../../../tools/solve/puzzles';
import { puzzleOf } from '../../extension/doubles';
import { runs } from '../../seed';
import { anyGame, card, moves, position, valueOf } from '../support';
import { canWin, fewestMoves, shapeOf, solutionsOf } from './support';

const rules = GAMES.freecell;
const DAILIES = ['2026-12-25', '2027-01-01', '2028-02-29'];
const levelled = [...Array.from({ length: 15 }, (_, index) => index + 1), 308313, 500000, 999999].map(puzzleOf);
/** Each theme, in an easy grade, which a plain search can check. */
const themed = themesIn(0).map((theme, index) => puzzleOf(numberFor({ theme, grade: index % 3 }, () => false)));

const pin = ({ number, goal, within, start }) =>
  [number, Object.values(goal).join(':'), within, hashText(encodePosition(start))].join(' ');

describe('a puzzle', () => {
  it('below 1,000,000 is the same in every release, and so is a daily one', () => {
    expect([...levelled, ...DAILIES.map(dailyPuzzleNumber).map(puzzleOf)].map(pin)).toMatchInlineSnapshot(`
      [
        "1 home:1 4 1802066707",
        "2 home:8 4 3053853877",
        "3 home:5 7 1241185841",
        "4 column 3 511326320",
        "5 home:9 4 4099771910",
        "6 home:5 6 1295055233",
        "7 home:42 5 728389808",
        "8 win 26 2698135644",
        "9 column 6 1333863145",
        "10 win 17 3470318437",
        "11 home:8 5 4042065629",
        "12 home:2 7 3170441401",
        "13 home:12 4 969419907",
        "14 column 4 1505881898",
        "15 home:9 7 2668522848",
        "308313 column 7 189825309",
        "500000 column 5 120167778",
        "999999 home:4 6 1821765503",
        "136343 home:2 4 1845649123",
        "953093 home:10 4 1271980739",
        "397754 win 22 3773178101",
      ]
    `);
  });

  it('from 1,000,000 on is the same in every release', () => {
    expect([...themed, ...[1_000_104, 1_000_262, 1_000_209].map(puzzleOf)].map(pin)).toMatchInlineSnapshot(`
      [
        "1000000 home:0 4 2666831502",
        "1000221 home:10 5 1261317317",
        "1000178 home:5 6 3876359498",
        "1000080 cell 3 2427144721",
        "1000125 home:4 5 439283147",
        "1000082 column 5 3382426547",
        "1000072 home:6 4 1031203226",
        "1000029 home:7 3 441085166",
        "1000250 home:0 6 111561318",
        "1000240 home:4 4 4260500142",
        "1000153 win 14 3364769783",
        "1000104 column 10 3457797049",
        "1000262 home:8 11 949021746",
        "1000209 home:1 10 1389401165",
      ]
    `);
  });

  it('has a solution that keeps the game winnable, and any trap does not', () => {
    for (const puzzle of [...levelled, ...themed]) {
      const { start, goal, within, solution, trap } = puzzle;
      expect(movesToGoal(puzzle, valueOf(solutionGame(puzzle)))).toBe(within);
      expect(isWon(valueOf(stepAll(rules, start, solution)))).toBe(true);
      const trapped = trap && valueOf(stepAll(rules, start, trap));
      if (trapped) expect([isReached(goal, start, trapped), canWin(rules, trapped)]).toEqual([true, false]);
    }
  });

  it('cannot be solved in fewer moves', () => {
    const small = [...levelled, ...themed].filter(({ goal, within }) => goal.kind === 'win' || within <= 6);
    expect(new Set(small.map(({ goal }) => goal.kind))).toEqual(new Set(['home', 'column', 'cell', 'win']));
    expect(small.map(fewestMoves)).toEqual(small.map(({ within }) => within));
  });

  it('of a theme has no solution without that idea, and none that loses out of sight', () => {
    const short = themed.filter(({ within }) => within <= 4);
    expect(short.length).toBeGreaterThan(3);
    for (const puzzle of short) {
      const lines = solutionsOf(puzzle);
      expect(lines.filter((line) => !movesShowing(puzzle.theme, puzzle, line))).toEqual([]);
      const ends = lines.map((line) => shapeOf(valueOf(stepAll(rules, puzzle.start, line))));
      expect(new Set(finish(mazeOf(puzzle)).ends.map(shapeOf))).toEqual(new Set(ends));
    }
  });

  it('is rated near its grade, and higher for a higher level', () => {
    const misses = themed.map(({ number, rating }) => Math.abs(gradeFor(rating) - recipeOf(number).grade));
    expect(Math.max(...misses)).toBeLessThanOrEqual(2);
    const [first, third] = [0, 2].map((level) => levelled.slice(0, 15).filter((_, index) => index % 3 === level));
    expect(Math.max(...first!.map(({ rating }) => rating))).toBeLessThan(
      Math.min(...third!.map(({ rating }) => rating)),
    );
  });

  it.each([2, 1_000_209])('number %i is printed with moves that go on to win', (number) => {
    const { start, within, theme, rating } = puzzleOf(number);
    const printed = JSON.parse(puzzleLine(number));
    expect(printed).toMatchObject({
      number,
      level: number === 2 ? 2 : 3,
      theme,
      rating,
      board: expect.stringMatching(/^Foundations: /),
      goal: { kind: 'home', card: expect.stringMatching(/^\w[CDHS]$/) },
      within,
    });
    expect(isWon(valueOf(stepAll(rules, start, moves(printed.moves.join(' ')))))).toBe(true);
  });
});

describe('a theme', () => {
  const themesOf = (board: string, goal: string, within: number) => {
    const exercise = {
      rules,
      start: position(`${board} / 8C 8D 9H 6S`),
      goal: { kind: 'home', card: card(goal) },
      within,
    } as const;
    const maze = finish(mazeOf(exercise));
    expect(maze.ends).not.toEqual([]);
    return PUZZLE_THEMES.filter((theme) => hasTheme(maze, theme));
  };

  it('is had only if no solution does without it', () => {
    const columns = 'JH QC, 9C 9S, 9D QH, 8S TH, JD TS, 7S QD, JS TC, TD JC QS';
    expect(themesOf(`${columns} / KC KD KH KS`, '9C', 2)).toEqual(['holdBack']);
    // With a free cell for 9♠, 10♥ need not stay.
    expect(themesOf(`${columns.replace('JH', 'KS KH JH')} / KC KD`, '9C', 2)).toEqual([]);
  });

  it('takes turns with the others, and has an unused number in each grade', () => {
    const turn = PUZZLE_THEMES.map((_, index) => recipeOf(5_000_000 + index).theme);
    expect(turn.sort()).toEqual([...PUZZLE_THEMES].sort());
    for (let grade = 0; grade < GRADES; grade++)
      for (const theme of themesIn(grade)) {
        const first = numberFor({ theme, grade }, () => false);
        const second = numberFor({ theme, grade }, (number) => number === first);
        expect([recipeOf(first), recipeOf(second), second > first]).toEqual([{ theme, grade }, { theme, grade }, true]);
      }
    expect(themesIn(GRADES - 1).length).toBeGreaterThanOrEqual(6);
  });
});

describe('a walk', () => {
  it('offers the legal moves but for the order of like piles, takes each back, and has one key for each shape', () => {
    fc.assert(
      fc.property(anyGame, ({ game }) => {
        const from = positionOf(game);
        const walk = new Walk(game.rules, from);
        const reached = new Map<number, Position>([[walk.key, from]]);
        for (const option of walk.options()) {
          walk.play(option);
          expect(walk.position()).toEqual(valueOf(step(game.rules, from, option)));
          expect(walk.key).toBe(new Walk(game.rules, walk).key);
          reached.set(walk.key, walk.position());
          walk.undo(option);
        }
        const legal = legalMoves(game.rules, from).map((move) => valueOf(step(game.rules, from, move)));
        expect([...reached.values()].map(shapeOf).sort()).toEqual([...new Set([from, ...legal].map(shapeOf))].sort());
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
        const distance = distanceTo(goal, game.start);
        let position = game.start;
        for (const move of movesPlayed(game)) {
          const before = distance(position);
          position = valueOf(step(game.rules, position, move));
          const after = distance(position);
          expect(after).toBeGreaterThanOrEqual(before - 1);
          expect(after === 0).toBe(isReached(goal, game.start, position));
        }
      }),
      { numRuns: runs(40) },
    );
  });
});
