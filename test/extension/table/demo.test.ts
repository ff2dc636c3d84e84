import { expect, it } from 'vitest';
import { newGame } from '../../../src/engine/game';
import { isWon } from '../../../src/engine/position';
import { World } from '../world';

const TAKE_OVER = { type: 'open', kind: 'demo', opening: { ownDeals: false } } as const;
const OWN_DEALS = { type: 'open', kind: 'demo', opening: { ownDeals: true } } as const;

async function demoOnOwnGame(start: typeof TAKE_OVER | typeof OWN_DEALS = TAKE_OVER) {
  const world = await (await new World().deal(1)).type('1A');
  await world.clock.advance(5000);
  return world.do(start);
}

async function watchUntil(world: World, isDone: () => boolean) {
  for (let beats = 0; beats < 400 && !isDone(); beats++) await world.clock.advance(500);
  expect(isDone()).toBe(true);
}

it('moves at once, then one card every half second', async () => {
  const world = await demoOnOwnGame();
  expect(world.snapshot).toMatchObject({ mode: { kind: 'demo' }, moves: 2 });
  await world.clock.advance(1499);
  expect(world.snapshot.moves).toBe(4);
});

it('applies a changed delay to the wait under way', async () => {
  const world = await demoOnOwnGame();
  world.set({ demoDelay: 0.1 });
  await world.clock.advance(100);
  expect(world.snapshot.moves).toBe(3);
});

it('wins, deals again, records nothing, and gives the game back assisted', async () => {
  const world = await demoOnOwnGame();
  const standings = world.standings();
  await watchUntil(world, () => isWon(world.snapshot.position));
  await watchUntil(world, () => world.snapshot.deal !== '#1' && world.snapshot.moves > 0);
  expect(world.standings()).toEqual(standings);
  expect((await world.do(TAKE_OVER)).snapshot.mode).toEqual({ kind: 'demo', stopped: true });
  expect((await world.do('back')).snapshot).toMatchObject({
    deal: '#1',
    moves: 1,
    counting: { help: expect.any(String) },
    canRedo: false,
  });
});

it('plays deals of its own when asked to, and gives nothing away', async () => {
  const world = await demoOnOwnGame(OWN_DEALS);
  await watchUntil(world, () => world.snapshot.moves > 2);
  expect(world.snapshot.deal).not.toBe('#1');
  expect((await world.do('back')).snapshot).toMatchObject({ deal: '#1', moves: 1, counting: { help: undefined } });
});

it('stores no game, but makes its own deal assisted', async () => {
  const world = await new World().do(TAKE_OVER);
  await world.clock.advance(3000);
  expect(world.snapshot.moves).toBeGreaterThan(0);
  const { deal, game } = world.state.activeMode.state.dealt;
  await world.tab('closed');
  expect([world.workspace.writes, world.machine.files.names('attempts')]).toEqual([0, []]);
  await world.do({ type: 'playDeal', dealt: { deal, game: newGame(game.rules, game.start) } });
  expect(world.attempt.assisted).toBe(true);
});

it('pauses while hidden', async () => {
  const world = await demoOnOwnGame();
  await world.tab('hidden');
  await world.clock.advance(60_000);
  expect([world.snapshot.moves, world.clock.timers]).toEqual([2, []]);
  await (await world.do()).clock.advance(0);
  expect(world.snapshot.moves).toBe(3);
});

it('leaves the hidden game alone at a restart', async () => {
  const world = await (await demoOnOwnGame(OWN_DEALS)).do('restart');
  expect([world.snapshot.mode.kind, world.attempt.game.cursor]).toEqual(['demo', 1]);
});

it("refuses the player's moves", async () => {
  const world = await (await demoOnOwnGame()).type('2B');
  expect([world.snapshot.notice?.text, world.attempt.game.cursor]).toEqual(['The demo is playing: Esc stops it', 1]);
});

it('hands over an assisted game that neither undo nor restart clears, and that is not left unasked', async () => {
  const world = await (await new World().deal(1)).do(TAKE_OVER);
  await world.clock.advance(2000);
  await (await world.do(TAKE_OVER)).do('playOn');
  expect(world.snapshot).toMatchObject({ deal: '#1', moves: 5, mode: { kind: 'play' } });
  expect((await (await world.do('undo')).do('restart')).snapshot).toMatchObject({
    moves: 0,
    counting: { help: expect.any(String) },
  });
  expect((await world.deal(2)).confirmations).toBe(1);
});

it("stops when the player's position is lost", async () => {
  expect((await (await new World().deal(11982)).do(TAKE_OVER)).snapshot).toMatchObject({
    mode: { kind: 'play' },
    counting: { help: undefined },
    notice: { text: 'This position cannot be won, so the demo has stopped' },
  });
});

it('deals again when a deal of its own is lost', async () => {
  const world = new World();
  world.solver.answer = () => ({ verdict: 'unwinnable' });
  const { deal } = (await world.do(OWN_DEALS)).snapshot;
  await world.clock.advance(1000);
  expect(world.snapshot.notice?.text).toBe(`Deal ${deal} cannot be won: dealing again`);
  await world.clock.advance(2000);
  expect(world.snapshot.deal).not.toBe(deal);
  expect(world.snapshot.mode.kind).toBe('demo');
});
