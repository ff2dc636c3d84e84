import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Game, movesOf, newGame, play, positionOf, turnAt } from '../../../src/engine/game';
import { legalMoves, stepAll } from '../../../src/engine/move';
import { isWon } from '../../../src/engine/position';
import { GAMES } from '../../../src/engine/rules';
import type { Question } from '../../../src/engine/solver/answer';
import { BUDGETS } from '../../../src/engine/solver/budgets';
import { solveNow } from '../../../src/engine/solver/solve';
import { appraise, bestLine, costOf, costliestMoves, findCosts } from '../../../src/extension/analysis/review';
import { carryLine } from '../../../src/extension/analysis/review/costs';
import { moves, valueOf } from '../../engine/support';
import { LOSING_KEYS } from '../../games';
import { think } from '../doubles';
import { numbered, winningKeys, winningLine } from '../world';
import { runs } from '../../seed';

const played = (keys: string, from: Game = numbered(1).game) =>
  moves(keys).reduce((game, move) => valueOf(play(game, { ...move, count: 1 }, 'off')), from);
const quick = async (question: Question) => think(question);
const reviewOf = async (game: Game, ask = quick, par?) => appraise(game, await findCosts(ask, game, par, () => {}));
const wander = (from: Game, choices: number[]) =>
  choices.reduce((game, choice) => {
    const legal = legalMoves(game.rules, positionOf(game));
    return legal.length ? valueOf(play(game, { ...legal[choice % legal.length]!, count: 1 }, 'off')) : game;
  }, from);
const anyChoices = fc.array(fc.nat(99), { minLength: 1, maxLength: 8 });

describe('the costs of a game', () => {
  it('charges a wasted move to the move that wasted it, and proves it', async () => {
    const game = played(`${winningKeys(1, 0, -1)} 8A AF`);
    const review = await reviewOf(game);
    expect(costOf(review, game.cursor - 1)).toEqual({ kind: 'moves', moves: 1, least: 1, isProved: true });
    const totals = review.worths.map(({ best }) => best);
    expect(totals).toEqual([...totals].sort((first, second) => first - second));
    expect(totals.at(-1)).toBe(game.cursor);
  });

  it('marks the fatal move, and blames no move after it', async () => {
    const game = played(LOSING_KEYS);
    const review = await reviewOf(game);
    expect(costOf(review, 5)).toEqual({ kind: 'fatal' });
    expect([6, 7, 8].map((node) => costOf(review, node))).toEqual([undefined, undefined, undefined]);
    expect(isWon(valueOf(stepAll(game.rules, positionOf(game, 4), bestLine(review, 4)!)))).toBe(true);
  });

  it('blames no move of a deal that cannot be won', async () => {
    const game = wander(numbered(11982).game, [0, 0]);
    const review = await reviewOf(game);
    expect([review.worths[0]!.least, costliestMoves(review, game.cursor)]).toEqual([Infinity, []]);
  });

  it('charges the moves of a game that is searched in several stretches', async () => {
    const game = played(`${winningKeys(1, 0, -1)} 8A ${'AB BC CA '.repeat(80)}AF`);
    const review = await reviewOf(game);
    const costs = game.turns.slice(-242, -1).map((_, index) => costOf(review, game.cursor - 241 + index));
    expect(costs).toEqual(Array(241).fill({ kind: 'moves', moves: 1, least: 1, isProved: true }));
  });

  it('is the same whatever branches the game has', async () => {
    const game = played('6A 6B 1C 2D');
    const branched = played('6A 6B 1C 2D', { ...played('3A 3B'), cursor: 0 });
    const [first, second] = [await reviewOf(game), await reviewOf(branched)];
    expect(second.findings).toEqual(first.findings);
  });

  it('searches a marked move again, and lowers its cost if the first search fell short', async () => {
    const [game, reports] = [played('1A 2B'), []];
    const ask = async (question: Question) =>
      solveNow(
        question.budget < BUDGETS.line
          ? { ...question, goal: 'any', budget: Infinity }
          : { ...question, budget: 50_000 },
      );
    const findings = await findCosts(ask, game, { line: winningLine(1), lowerBound: 0 }, (found, progress) => {
      if (progress <= 0.5) reports.push(found);
    });
    const [first, final] = [appraise(game, reports.at(-1)), appraise(game, findings)];
    expect(costOf(final, 1).moves).toBeLessThan(costOf(first, 1).moves);
    expect(costOf(final, 1).isProved).toBe(false);
  });

  it('never charges more than taking the move back would, however badly the searches fare', async () => {
    const game = played(`${winningKeys(1, 0, 4)} AC CA`);
    const firstWin = async (question: Question) => solveNow({ ...question, goal: 'any', budget: Infinity });
    const review = await reviewOf(game, firstWin, { line: winningLine(1), lowerBound: 0 });
    const costs = [1, 2, 3, 4, 5, 6].map((node) => costOf(review, node).moves);
    expect(costs).toEqual([0, 0, 0, 0, 1, 1]);
  });

  it('gives the true cost of every move that it calls proved', () => {
    const late = newGame(GAMES.freecell, positionOf(played(winningKeys(1, 0, 55))));
    const exact = async (question: Question) => solveNow(question);
    const fewest = (game: Game, node: number) => {
      const answer = solveNow({ rules: game.rules, position: positionOf(game, node), goal: 'shortest', budget: 1e7 });
      return answer.verdict === 'winnable' ? answer.moves.length : Infinity;
    };
    return fc.assert(
      fc.asyncProperty(anyChoices, async (choices) => {
        const game = wander(late, choices);
        const review = await reviewOf(game, exact);
        for (let node = 1; node <= game.cursor; node++) {
          const cost = fewest(game, node) + 1 - fewest(game, node - 1);
          expect(costOf(review, node)).toEqual({ kind: 'moves', moves: cost, least: cost, isProved: true });
        }
      }),
      { numRuns: runs(15) },
    );
  });
});

describe('a line carried across a turn', () => {
  it('wins, and is there whenever the turn can be taken back', () =>
    fc.assert(
      fc.property(fc.nat(80), fc.nat(99), (length, choice) => {
        const [game, line] = [wander(played(winningKeys(1, 0, length)), [choice]), winningLine(1).slice(length)];
        const [{ from, to }] = movesOf(turnAt(game)!);
        const carried = carryLine(game, game.cursor, line);
        if (stepAll(game.rules, positionOf(game), [{ from: to, to: from }]).ok)
          expect(carried?.length).toBeLessThanOrEqual(line.length + 1);
        if (carried) expect(isWon(valueOf(stepAll(game.rules, positionOf(game), carried)))).toBe(true);
      }),
    ));

  it('finds a move free that only changes the order, or the cell', () => {
    expect(carryLine(played('7D'), 1, moves('6A 6B 6F BF 6F 7B').concat(winningLine(1).slice(6)))).toHaveLength(
      winningLine(1).length - 1,
    );
  });
});
