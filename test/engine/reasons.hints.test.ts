// The line that hints follow, played hint by hint.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AUTOPLAY_MODES } from '../../src/engine/autoplay';
import { cardLabel } from '../../src/engine/card';
import { numberedDeal } from '../../src/engine/deal';
import { movesPlayed, newGame, play, positionOf } from '../../src/engine/game';
import { emptyCells } from '../../src/engine/goal';
import { stepAll } from '../../src/engine/move';
import { isCell, isWon } from '../../src/engine/position';
import { encodePosition } from '../../src/engine/positionCode';
import { fillsLastCell, timesFull } from '../../src/engine/reasons/lineActions';
import { plainerPlans } from '../../src/engine/reasons/plainPlans';
import { plansOf } from '../../src/engine/reasons/planOrder';
import { trace } from '../../src/engine/reasons/trace';
import { GAMES } from '../../src/engine/rules';
import { solveNow } from '../../src/engine/solver/solve';
import { hintIn } from '../../src/extension/analysis/advice';
import { emptyBook, withHintLine } from '../../src/extension/analysis/book';
import { betterMove, hintLine } from '../../src/extension/analysis/hintLine';
import { plainerLine } from '../../src/extension/analysis/plainerLine';
import { describeAimedMove } from '../../src/words/reasons';
import { runs } from '../seed';
import { anyGame, moves, movesText, position, valueOf } from './support';

const { freecell } = GAMES;
const ask = async (question) => solveNow(question);
/** The same verdicts, and longer lines. */
const askHastily = async (question) => solveNow(question.goal === 'any' ? question : { ...question, budget: 15_000 });

async function bookFor(rules, start, solver = ask) {
  return withHintLine(emptyBook(rules), start, await hintLine(solver, emptyBook(rules), start));
}

describe('hints', () => {
  it('win without a loop, finish each plan, and fill the last free cell only if they must', async () => {
    let reserves = 0;
    await fc.assert(
      fc.asyncProperty(anyGame, fc.constantFrom(...AUTOPLAY_MODES), async ({ game: played }, autoplay) => {
        const { rules } = played;
        const start = positionOf(played, played.cursor >> 2);
        if (isWon(start) || solveNow({ rules, position: start, goal: 'any', budget: 20_000 }).verdict !== 'winnable')
          return;
        const book = await bookFor(rules, start, askHastily);
        const { line } = hintIn(book, start, autoplay)!;
        const seen = new Set();
        let game = newGame(rules, start);
        for (let last; !isWon(positionOf(game));) {
          const before = positionOf(game);
          expect(seen.has(encodePosition(before))).toBe(false);
          seen.add(encodePosition(before));
          const hint = hintIn(book, before, autoplay)!;
          const { kind, card, wayBack } = hint.aim;
          if (last && last.aim.further > last.followUp.length)
            expect([kind, card]).toEqual([last.aim.kind, last.aim.card]);
          if (wayBack) {
            const [full, freed] = [0, wayBack.further].map((more) =>
              valueOf(stepAll(rules, before, hint.line.slice(0, 1 + more))),
            );
            expect([emptyCells(full), emptyCells(freed), freed.cells.includes(wayBack.card)]).toEqual([0, 1, false]);
          }
          game = valueOf(play(game, hint.action, hint.followUp));
          if (isCell(hint.action.to) && emptyCells(positionOf(game)) === 0) expect(wayBack).toBeDefined();
          last = hint;
        }
        expect(movesPlayed(game)).toHaveLength(line.length);

        const spare = start.cells.indexOf(null);
        const smaller = {
          rules: { ...rules, cells: rules.cells - 1 },
          position: { ...start, cells: start.cells.toSpliced(spare, 1) },
        };
        if (spare < 0 || solveNow({ ...smaller, goal: 'any', budget: 20_000 }).verdict !== 'winnable') return;
        expect(timesFull(trace(rules, start, movesPlayed(game)))).toBe(0);
        reserves++;
      }),
      { numRuns: runs(40) },
    );
    expect(reserves).toBeGreaterThan(8);
  });

  it('say how the last free cell comes back, in a deal that needs it', async () => {
    const { start } = numberedDeal(GAMES.bakers, 1);
    const book = await bookFor(GAMES.bakers, start);
    const line = trace(GAMES.bakers, start, hintIn(book, start, 'off')!.line);
    const { before } = line.find(fillsLastCell)!;
    expect(describeAimedMove(before, hintIn(book, before, 'off')!.aim)).toMatch(/last free cell back when /);
  });

  it('stay on their plan if the player picks another free cell', async () => {
    const { start } = numberedDeal(freecell, 1);
    const book = await bookFor(freecell, start);
    const { aim, action } = hintIn(book, start, 'safe')!;
    expect([cardLabel(aim.card), action.to]).toEqual(['A♣', 'A']);
    const elsewhere = valueOf(stepAll(freecell, start, [{ from: action.from, to: 'D' }]));
    expect(hintIn(book, elsewhere, 'safe')!.aim).toMatchObject({
      card: aim.card,
      within: aim.within - 1,
      isUnderWay: true,
    });
  });

  it('dig first for an ace that lies under one card', async () => {
    const { start } = numberedDeal(freecell, 18444);
    expect((await betterMove(ask, freecell, start))!.aim).toMatchObject({ kind: 'home', within: 2 });
  });

  it('offer a real choice as the better move, and not an ace that goes home anyway', async () => {
    const { start } = numberedDeal(freecell, 20011);
    expect(hintIn(await bookFor(freecell, start), start, 'safe')!.action).toEqual({ from: '6', to: 'F', count: 1 });
    const { action, followUp, line } = (await betterMove(ask, freecell, start))!;
    expect([action.to === 'F', followUp.length > 1, isWon(valueOf(stepAll(freecell, start, line)))]).toEqual([
      false,
      true,
      true,
    ]);
  });

  it('would rather empty a column than make a move whose point cannot be seen', () => {
    const start = position('5H 6H 7H 8H 9H JH 4C, 5S QD');
    const [plan] = plansOf(freecell, trace(freecell, start, moves('1A')));
    const offered = (isObscure) => plainerPlans(freecell, plan, isObscure).map((other) => movesText(other.moves));
    expect([offered(false), offered(true)]).toEqual([[], ['2A 2B']]);
  });

  it('build a card that the shortest line parks', async () => {
    const start = position('JS QS, QH KH, KS / / KC KD JH TS');
    const parking = trace(freecell, start, moves('1A 1F AF 3F 2A 2F AF'));
    expect(movesText(await plainerLine(ask, freecell, parking))).toMatch(/^12 1F/);
  });
});
