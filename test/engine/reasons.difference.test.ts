import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isSameAction, leadCard } from '../../src/engine/action';
import { rankOf, suitOf } from '../../src/engine/card';
import { newGame, play, positionOf, turnAt } from '../../src/engine/game';
import { emptyCells, emptyColumns, isReached } from '../../src/engine/goal';
import { stepAll } from '../../src/engine/move';
import { cardsFrom, isCell, isWon } from '../../src/engine/position';
import { CAUSES, differenceOf } from '../../src/engine/reasons/difference';
import { GAMES } from '../../src/engine/rules';
import { solveNow } from '../../src/engine/solver/solve';
import { advise } from '../../src/extension/analysis/advice';
import { emptyBook, withLine } from '../../src/extension/analysis/book';
import { describeDifference, describeFault } from '../../src/words/reasons';
import { runs } from '../seed';
import { action, anyGame, legalActions, moves, position, valueOf } from './support';

const { freecell } = GAMES;

/** What a cause accuses a turn of, judged by the rules alone. */
function isGuilty(difference, before, turn, planEnd) {
  const { after } = turn;
  switch (difference.cause) {
    case 'lastCell':
      return isCell(turn.action.to) && emptyCells(after) === 0;
    case 'parked':
      return isCell(turn.action.to) && emptyCells(after) <= difference.left;
    case 'wrongCard':
      return (
        leadCard(before, turn.action) === difference.card && (difference.room !== 'cell' || isCell(turn.action.to))
      );
    case 'column':
      return emptyColumns(after) < emptyColumns(before) && emptyColumns(after) <= difference.left;
    case 'covered':
      return cardsFrom(after, difference.card).length > cardsFrom(before, difference.card).length;
    case 'tooSoon':
      return after.foundations[suitOf(difference.card)] >= rankOf(difference.card);
    case 'missed':
      return !isReached(difference.goal, before, planEnd);
  }
}

describe('a difference', () => {
  it('blames the played move for nothing that the better move does too', () => {
    const causes = new Set();
    fc.assert(
      fc.property(anyGame, ({ game }) => {
        const { rules } = game;
        const before = positionOf(game, game.cursor >> 2);
        const answer = solveNow({ rules, position: before, goal: 'short', budget: 4000 });
        if (answer.verdict !== 'winnable' || isWon(before)) return;
        const better = advise(withLine(emptyBook(rules), before, answer.moves), before, 'safe')!;
        const turnOf = (made) => turnAt(valueOf(play(newGame(rules, before), made, 'safe')))!;
        const good = turnOf(better.action);
        expect(differenceOf(rules, before, good, better).cause).toBe('subtle');
        for (const other of legalActions(rules, before).filter((each) => !isSameAction(each, better.action))) {
          const played = turnOf(other);
          const difference = differenceOf(rules, before, played, better);
          causes.add(difference.cause);
          expect(describeDifference(difference) + describeFault(difference)).not.toMatch(/undefined|NaN/);
          if (difference.cause === 'subtle') continue;
          const planned = difference.cause === 'missed' ? better.line.slice(0, difference.within) : [];
          const ends = [played.after, valueOf(stepAll(rules, before, planned))];
          expect([played, good].map((turn, index) => isGuilty(difference, before, turn, ends[index]))).toEqual([
            true,
            false,
          ]);
        }
      }),
      { numRuns: runs(80) },
    );
    expect(causes.size).toBeGreaterThan(CAUSES.length - 3);
  });

  it.each([
    [
      '5C AD 8S, 9H, 2C, 7D 4D, 2H, 2S, 4C, 4H / KC KD KH',
      '4D',
      '12 1F',
      'It filled the last free cell, and none of the parked cards has a place to go. The better move keeps one empty.',
    ],
    ['AD 8S, 9H', '1A', '12 1F', 'It spent a free cell on 8♠. The better move needs no free cell.'],
    ['AD 8S, 2C 5H / 9C 9D 9S', '2D', '1D 1F', 'The last free cell was needed for 8♠, not for 5♥.'],
    ['AD 8S 3D, 2C 5H / 9C 9D', '2C', '1C 1D 1F', 'With 5♥ parked, too few free cells are left for the better plan.'],
    ['AD 8S, 2C 9H, TS', '12', '1A 1F 23', 'It buried 9♥, which has to move soon.'],
    [
      '5C AD 8S, 9H, 2C, 4D, 2H, 2S, 4C',
      '18',
      '12 1F',
      'It filled the last empty column. The better move keeps it empty.',
    ],
    ['AD 8S, 9H, 2C 8C', '32', '12 1F', 'The place on 9♥ was needed for 8♠, not for 8♣.'],
    ['AD 8S 4C, 9H, 2C 8C', '32', '1A 12 1F', 'It covered 9♥, which was needed to hold 8♠.'],
    ['AD 9H, 2C 8C', '21', '1A 1F', 'It buried 9♥, which has to move soon.'],
    ['5H, AS 4C / / 4H', '1F', '21 2F', '5♥ went home too soon: it was needed to hold 4♣.'],
    ['AD 8S, 9H, 7C 5D, 6S', '34', '12 1F', 'It passed up a chance to bring A♦ home.'],
  ])('is put in words: %s, %s', (board, played, line, words) => {
    const better = { action: action(line.slice(0, 2)), line: moves(line) };
    expect(describeDifference(differenceOf(freecell, position(board), { action: action(played) }, better))).toBe(words);
  });
});
