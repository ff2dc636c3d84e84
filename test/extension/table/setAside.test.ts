// A daily deal or a challenge forfeits nothing.
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../../src/engine/rules';
import { World, numbered, winningKeys } from '../world';

const challenge = (moves: number, seconds: number) =>
  ({ type: 'challenge', dealt: numbered(2), target: { moves, milliseconds: seconds * 1000 } }) as const;

const underWay = async () => (await new World().deal(1)).type('1A 2B');

describe('the game under way', () => {
  it.each([{ type: 'dailyDeal' }, challenge(80, 60)] as const)(
    'waits behind a $type, also through a reload',
    async (event) => {
      const first = await (await (await underWay()).do(event)).type('1A');
      const world = await first.reloaded();
      expect(world.snapshot).toMatchObject({ setAside: '#1', moves: 1, notice: undefined });
      expect((await world.send({ type: 'escape' })).snapshot).toMatchObject({
        deal: '#1',
        moves: 2,
        setAside: undefined,
      });
      expect((await world.do(event)).snapshot).toMatchObject({ setAside: '#1', moves: 1 });
      expect([first.confirmations, world.confirmations, world.standings().statistics.played]).toEqual([0, 0, 0]);
    },
  );

  it('comes back with Next Deal after the win, and Esc then quits', async () => {
    const world = await (await (await underWay()).do(challenge(80, 60))).type(winningKeys(2));
    expect((await world.do('nextDeal')).snapshot).toMatchObject({ deal: '#1', moves: 2 });
    expect((await world.send({ type: 'escape' })).commands).toEqual(['quit']);
  });

  it('comes back when the daily deal is given up', async () => {
    const world = await (await (await (await underWay()).do('dailyDeal')).type('1A')).do('giveUp');
    expect([world.snapshot.deal, world.confirmations, world.standings().statistics.played]).toEqual(['#1', 1, 1]);
  });

  it('still waits when one detour follows another', async () => {
    const world = await (await (await underWay()).do('dailyDeal')).do(challenge(80, 60));
    expect((await world.do('back')).snapshot).toMatchObject({ deal: '#1', moves: 2 });
  });
});

describe('a challenge', () => {
  it.each([
    [76, 5, 'player'],
    [74, 50, 'friend'],
    [75, 11, 'player'],
    [75, 10, 'tie'],
    [75, 9, 'friend'],
  ])('of %i moves in %i s, against 75 in 10 s, goes to the %s', async (moves, seconds, winner) => {
    const world = await (await new World().do(challenge(moves, seconds))).type(winningKeys(2, 0, 1));
    await world.clock.advance(10_200);
    expect((await world.type(winningKeys(2, 1))).snapshot.mode).toMatchObject({ win: { verdict: { winner } } });
  });

  it('is not won with help', async () => {
    const world = await (await (await new World().do(challenge(99, 99))).do('hint')).type('3A');
    await (await world.do('undo')).type(winningKeys(2));
    expect(world.snapshot.mode).toMatchObject({ win: { verdict: { winner: 'friend' } } });
  });

  it('changes no setting', async () => {
    const world = await underWay();
    const { preferences } = world.view;
    await world.do({ type: 'challenge', dealt: numbered(2, GAMES.bakers) });
    expect([world.snapshot.rules.name, world.view.preferences]).toEqual(['bakers', preferences]);
  });
});

it("shows that today's daily deal is open, except on that deal", async () => {
  const world = await new World().deal(1);
  expect([world.snapshot.isDailyOpen, (await world.do('dailyDeal')).snapshot.isDailyOpen]).toEqual([true, false]);
});
