import { expect, it } from 'vitest';
import { play } from '../../src/engine/game';
import { newAttempt } from '../../src/extension/model/attempt';
import { reviewChoices } from '../../src/extension/model/reviewChoices';
import { moves, valueOf } from '../engine/support';
import { STUCK_KEYS } from '../games';
import { numbered } from './world';

function attempt(id: string, number: number, keys: string, more = {}) {
  const { deal, game } = numbered(number);
  const played = moves(keys).reduce((from, move) => valueOf(play(from, { ...move, count: 1 }, 'off')), game);
  return {
    ...newAttempt({ deal, game: played }, { id, playedAt: 0, gameSetting: 'freecell' }),
    touched: true,
    ...more,
  };
}

const ended = (game) => ({ ...game, ending: { won: false, node: game.game.cursor, at: 0, date: '2026-12-25' } });
const kept = [ended(attempt('one', 1, STUCK_KEYS, { strict: true })), ended(attempt('two', 2, '1A'))];
const rows = (games) =>
  reviewChoices({ kept, reviews: [], underWay: [], ...games }).map(
    ({ played, assists }) => played.id + (assists ? ' assists' : ''),
  );

it('tells a game that ran out of moves from one that was given up', () => {
  const [stuck, givenUp] = reviewChoices({ kept, reviews: [], underWay: [] });
  expect([stuck.description, givenUp.description]).toEqual([
    expect.stringContaining('out of moves'),
    expect.stringContaining('given up after 1 move'),
  ]);
});

it('offers no game of the deal of a strict game that is under way', () => {
  const strict = attempt('strict', 2, '2A', { strict: true });
  expect(rows({ onTable: strict, underWay: [strict] })).toEqual(['one']);
});

it('marks each row that would make a clean game assisted, on the table or waiting', () => {
  const [onTable, waiting] = [attempt('table', 3, '1A'), attempt('waiting', 2, '2A')];
  expect(rows({ onTable, underWay: [onTable, waiting] })).toEqual(['one', 'table assists', 'two assists']);
  const assisted = { ...onTable, assisted: true };
  expect(rows({ onTable: assisted, underWay: [assisted] })).toEqual(['table', 'one', 'two']);
});

it('lists a game and its stored review as one row', () => {
  const review = (id) => ({ id, dealt: kept[1], played: 1, solverNodes: [] });
  expect(rows({ onTable: kept[0], reviews: [review('two'), review('file')] })).toEqual(['one', 'two', 'file']);
});
