// Second tries, and what counts as a fair one.
import { describe, expect, it } from 'vitest';
import { boardDeal } from '../../../src/engine/deal';
import { newGame, positionOf } from '../../../src/engine/game';
import { resultLine } from '../../../src/extension/model/resultLine';
import { World, numbered, winningKeys } from '../world';

const LONG_WIN = `${winningKeys(2, 0, -1)} 7A AB BF`;
const HOURS = 3_600_000;

async function winIn(world: World, seconds: number, keys: string) {
  const [first, ...rest] = keys.split(' ');
  await world.type(first);
  await world.clock.advance(seconds * 1000);
  return world.type(rest.join(' '));
}

describe('after a win', () => {
  it('Try again has a clock of its own, and can better the best without counting twice', async () => {
    const world = await winIn(await new World().deal(2), 6, LONG_WIN);
    await world.do('restart');
    expect(world.view).toMatchObject({ clock: { milliseconds: 0 }, snapshot: { canRedo: false } });
    await winIn(world, 20, winningKeys(2));
    expect(world.snapshot).toMatchObject({ best: { moves: 75 }, mode: { win: { milliseconds: 20_000 } } });
    expect(world.standings()).toMatchObject({
      scores: [{ moves: 75 }],
      statistics: { played: 1, won: 1, streak: 1, bestMilliseconds: 6000 },
    });
  });

  it('a longer win is the latest result, and worsens nothing', async () => {
    const world = await (await (await new World().win(2)).do('restart')).type(LONG_WIN);
    const [latest] = await world.store.games.latest(1);
    expect([latest.tryNumber, latest.ending.node, world.snapshot.best?.moves]).toEqual([2, 77, 75]);
  });

  it('the next try is protected as any game under way', async () => {
    const world = await (await (await new World().win(2)).do('restart')).type(winningKeys(2, 0, 30));
    world.agrees = false;
    await world.do('giveUp');
    await (await (await world.another()).deal(1)).type('1A');
    expect([world.confirmations, (await (await world.reloaded()).resume()).snapshot.moves]).toEqual([1, 30]);
  });

  it('a new move after an undo starts an attempt that sets no time, and that Redo cannot win', async () => {
    const world = await winIn(await new World().deal(2), 6, LONG_WIN);
    const { id } = world.attempt;
    for (let undos = 0; undos < 3; undos++) await world.do('undo');
    await (await world.type('7C')).do('undo');
    expect([world.attempt.id === id, world.attempt.game.turns.length]).toEqual([false, 75]);
    await world.type('7F');
    expect(world.standings()).toMatchObject({ scores: [{ moves: 75 }], statistics: { bestMilliseconds: 6000 } });
  });

  it('a win by way of an undo is copied with the time and the undos of all its moves', async () => {
    const first = await winIn(await new World().deal(2), 6, LONG_WIN);
    for (let undos = 0; undos < 3; undos++) await first.do('undo');
    const world = await (await first.type('7F')).reloaded();
    expect(resultLine(world.attempt, 75, { scheme: 'vscode', extensionId: 'a.b' })).toMatch(
      /0:06, try 2, 1 undo .*75moves-6s$/,
    );
  });

  it('a reload does not bring back what a reset has erased', async () => {
    const world = await new World().win(2);
    await world.store.reset('scores');
    expect((await world.reloaded()).standings().scores).toEqual([]);
  });
});

describe('a deal whose solution was seen', () => {
  it.each([
    [23, true],
    [25, false],
  ])('is, %i hours later and in another window, assisted: %s', async (hours, assisted) => {
    const first = await (await new World().deal(2)).do('hint');
    await first.tab('closed');
    first.clock.time += hours * HOURS;
    const world = await (await first.another()).win(2);
    expect([world.attempt.assisted, world.standings().scores.length]).toEqual([assisted, assisted ? 0 : 1]);
  });

  it('is assisted when its cards are pasted as a board', async () => {
    const world = await (await (await new World().deal(2)).do('hint')).deal(1);
    const { game } = numbered(2);
    await world.do({ type: 'import', dealt: { deal: boardDeal(game.start), game } });
    expect([world.attempt.deal.id.kind, world.attempt.assisted]).toEqual(['board', true]);
  });

  it('is said to be assisted on playing on from a position that the game holds', async () => {
    const world = await (await (await new World().deal(2)).type(winningKeys(2, 0, 3))).do('hint');
    await world.do({ type: 'open', kind: 'review', opening: { kind: 'text', dealt: numbered(2) } });
    expect((await world.do('playOn')).snapshot.notice?.text).toContain('the game is assisted');
  });

  it('is assisted in a window that had dealt it before', async () => {
    const world = await (await new World().deal(2)).type(winningKeys(2, 0, 3));
    await (await (await world.another()).deal(2)).do('hint');
    await world.table.catchUp();
    expect((await world.type(winningKeys(2, 3))).attempt.assisted).toBe(true);
  });
});

it.each([true, false])('giving up a deal that cannot be won counts for nothing, with par %s', async (par) => {
  const world = await new World({ par }).win(2);
  await (await (await world.deal(11982)).type('1A')).deal(1);
  expect(world.standings().statistics).toMatchObject({ played: 1, streak: 1 });
});

describe('a pasted copy of the game on the table', () => {
  async function copiedAt9() {
    const world = await (await new World().deal(1)).type(winningKeys(1, 0, 9));
    const { deal, game } = world.attempt;
    const board = { deal: boardDeal(positionOf(game)), game: newGame(game.rules, positionOf(game)) };
    return { world: await world.type(winningKeys(1, 9, 12)), copies: { game: { deal, game }, board } };
  }

  it.each([
    ['game', 'undo'],
    ['game', 'restart'],
    ['board', 'restart'],
  ] as const)('ends where the %s was copied, also after %s, and costs nothing', async (copy, before) => {
    const { world, copies } = await copiedAt9();
    await (await world.do(before)).do({ type: 'import', dealt: copies[copy] });
    expect(world.snapshot).toMatchObject({ deal: '#1', moves: 9, counting: { help: undefined }, canRedo: true });
    expect(world.confirmations).toBe(0);
  });

  it('that goes further is played on as the same game, assisted', async () => {
    const { deal, game } = (await copiedAt9()).world.attempt;
    const world = await (await (await new World().deal(1)).type('1A')).do({ type: 'import', dealt: { deal, game } });
    expect([world.snapshot.moves, world.attempt.assisted, world.confirmations]).toEqual([12, true, 0]);
  });
});
