// A game or a win is never lost.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hasDeals } from '../../../src/extension/model/records';
import stored from '../../fixtures/stored-1.json';
import { TestMemento, settle } from '../doubles';
import { Machine, World, numbered, winningKeys } from '../world';
import { runs } from '../../seed';

/** Two browser tabs on one folder, both at move 10 of deal 1. */
async function twoTabs() {
  const first = await (await new World().deal(1)).type(winningKeys(1, 0, 10));
  return [first, await (await first.another(first.workspace)).do()];
}

async function opened(global, game?) {
  const world = new World({}, new Machine(new TestMemento(global)), new TestMemento({ game }));
  await world.table.load();
  return world.do();
}

describe('two browser tabs on one folder', () => {
  it('keep the later moves when the stale one writes last', async () => {
    const [first, second] = await twoTabs();
    await first.type(winningKeys(1, 10, 40));
    await second.clock.advance(4000);
    await second.tab('closed');
    expect((await first.reloaded()).snapshot.moves).toBe(40);
    expect((await (await second.another(second.workspace)).do()).snapshot.moves).toBe(40);
  });

  it('each come back to their own game', async () => {
    const first = await (await new World().deal(617)).type('1A');
    const second = await (await (await first.another()).deal(5)).type('1A');
    await first.workspace.update('game', second.workspace.get('game'));
    expect((await (await first.another(first.workspace)).do()).snapshot.notice?.text).toContain('Resume Another Game');
    const reloaded = await first.reloaded();
    expect(reloaded.snapshot).toMatchObject({ deal: '#617', moves: 1 });
    expect(await reloaded.table.catchUp()).toMatchObject([{ id: second.attempt.id }]);
  });

  it("keep the game that a command has shown while an old tab's was being read", async () => {
    const first = await new World().win(1);
    const won = first.attempt.id;
    await (await first.deal(617)).type('1A');
    const twin = await first.another(first.workspace);
    const restoring = twin.table.restore({ attempt: won });
    await twin.do('leave');
    await restoring;
    expect(twin.snapshot).toMatchObject({ deal: '#617', moves: 1 });
  });

  it('count a win, although the other gave up its stale copy', async () => {
    const [first, second] = await twoTabs();
    await first.type(winningKeys(1, 10, 40));
    await second.deal(2);
    await second.clock.advance(10_000);
    await (await first.reloaded()).type(winningKeys(1, 40));
    expect(second.standings().statistics).toMatchObject({ played: 2, won: 1 });
  });
});

describe('two windows that hear nothing of each other', () => {
  const strictDeal = (world) =>
    world.do({ type: 'dealFound', request: { kind: 'ready', game: numbered(1), traits: { strict: true } } });

  it('record a win of a game that the other has given up, as the win panel says', async () => {
    const first = await (await new World().deal(1)).type(winningKeys(1, 0, 10));
    await (await (await first.another()).resume()).deal(2);
    await first.type(winningKeys(1, 10));
    expect(first.snapshot.counting.win.excuse).toBeUndefined();
    expect((await first.another()).standings().statistics).toMatchObject({ played: 2, won: 1, streak: 1 });
  });

  it('do not extend the strict streak by winning a game that the other has lost', async () => {
    const first = await strictDeal(new World());
    const second = await (await first.another()).resume();
    await (await first.type('1A')).deal(2);
    await second.type(winningKeys(1));
    expect((await first.another()).standings().statistics).toMatchObject({ won: 1, bestStrictStreak: 0 });
  });

  it("end a strict game that the other has lost, as soon as the board's own focus comes", async () => {
    const first = await strictDeal(new World());
    const second = await (await first.another()).resume();
    const focus = (focused) => second.send({ type: 'focus', focused, localTime: second.clock.time });
    await focus(false);
    await (await first.type('1A')).deal(2);
    await focus(true);
    expect([second.attempt.ending?.won, second.snapshot.moves]).toEqual([false, 1]);
  });
});

describe('the game under way', () => {
  it('survives a reload with its undo, redo and branches', async () => {
    const before = await new World({ autoplay: 'safe' }).deal(1);
    await (await (await (await before.type('6A 6B 1C')).do('undo')).type('2C')).do('undo');
    expect((await before.reloaded()).attempt.game).toEqual(before.attempt.game);
  });

  it('comes back at its latest move, although its file is behind', async () => {
    const before = await (await new World().deal(1)).type(winningKeys(1, 0, 1));
    before.machine.files.delay = new Promise(() => undefined);
    await before.type(winningKeys(1, 1, 10));
    expect((await before.reloaded()).snapshot.moves).toBe(10);
  });

  it('outlives an empty window that goes without a word, and counts once', async () => {
    const first = await (await new World().deal(1)).type(winningKeys(1, 0, 5));
    first.vanish();
    const [second, third] = [await (await first.another()).resume(), await (await first.another()).resume()];
    expect(second.snapshot).toMatchObject({ deal: '#1', moves: 5 });
    for (const world of [second, third]) await world.type(winningKeys(1, 5));
    expect(first.standings().statistics).toMatchObject({ played: 1, won: 1 });
  });

  it("is not displaced by another window's game", async () => {
    const first = await (await new World().deal(1)).type('1A');
    await (await (await first.another()).deal(2)).type('1A');
    expect((await first.resume()).snapshot.deal).toBe('#1');
  });

  it('is taken up elsewhere by Resume Game alone, and is over there once it is finished here', async () => {
    const first = await (await new World().deal(1)).type('1A');
    const second = await (await first.another()).do();
    expect(second.snapshot.deal).not.toBe('#1');
    expect((await second.resume()).snapshot.deal).toBe('#1');
    for (let deal = 2; deal < 50; deal++) await first.deal(deal);
    await second.table.catchUp();
    await second.deal(2);
    expect([second.confirmations, second.standings().statistics.played]).toEqual([0, 1]);
  });

  it('is kept with the workspace while the disk is slow', async () => {
    const world = await new World().deal(1);
    world.machine.files.delay = new Promise(() => undefined);
    await (await world.type('1A')).type('2B');
    expect((await world.reloaded()).snapshot.moves).toBe(2);
  });

  it('is one file, and none once its result is safe', async () => {
    const world = await (await (await (await new World().deal(1)).type('1A')).reloaded()).type('2B');
    expect(world.machine.files.names('attempts')).toHaveLength(1);
    await (await world.deal(2)).clock.advance(10_000);
    expect(world.machine.files.names('attempts')).toEqual([]);
  });
});

it('a new deal is stored among the previous ones as soon as the board is drawn, and no sooner', async () => {
  const world = new World();
  world.table.dispatch({ type: 'playDeal', dealt: numbered(1) });
  world.table.dispatch({ type: 'tab', tab: 'opening' });
  await settle();
  expect(hasDeals(world.store.records)).toBe(false);
  await world.do();
  expect(hasDeals(world.store.records)).toBe(true);
});

describe('a write that fails', () => {
  it('is reported, and tried again by itself', async () => {
    const world = await new World().deal(1);
    const stores = [world.machine.global, world.machine.files, world.workspace];
    for (const store of stores) store.failing = true;
    await world.type(winningKeys(1));
    expect(world.trouble.failures).toContain('Error: Disk full');
    for (const store of stores) store.failing = false;
    await world.clock.advance(10_000);
    expect(world.standings().statistics.won).toBe(1);
    expect(world.workspace.get('game')).toMatchObject({ ending: { won: true } });
  });

  it('is made good after a reload, although the player had moved on', async () => {
    const world = await new World().deal(1);
    world.machine.global.failing = true;
    await (await world.type(winningKeys(1))).deal(2);
    world.vanish();
    world.machine.global.failing = false;
    expect((await world.reloaded()).standings().statistics).toMatchObject({ played: 1, won: 1 });
  });
});

describe('stored data', () => {
  // A fixture is what a released version stored. Never edit one: every later version must open it whole.
  it('of version 1 opens whole', async () => {
    const world = await opened(stored.globalState, stored.workspaceState.game);
    expect(world.snapshot).toMatchObject({
      deal: '#1',
      moves: 5,
      canUndo: true,
      canRedo: true,
      counting: { help: undefined },
    });
    await world.clock.advance(10_000);
    const other = await (await world.another()).resume();
    expect(other.attempt.game).toEqual(world.attempt.game);
    expect((await other.store.games.latest(1))[0]).toMatchObject({
      deal: { id: { kind: 'board' } },
      ending: { won: true, node: 75 },
    });
    expect(other.standings().statistics).toMatchObject({ played: 3, won: 2, streak: 1 });
    expect([world.trouble, world.logged]).toMatchObject([{ files: [], newer: 0, failures: [] }, []]);
  });

  it('of a newer version is left untouched', async () => {
    const newer = { version: 99, whatever: true };
    const world = await (await opened({ records: newer }, newer)).win(1);
    await world.clock.advance(10_000);
    expect([world.machine.global.get('records'), world.workspace.writes, world.trouble.files]).toEqual([newer, 0, []]);
    expect([world.trouble.newer > 0, world.snapshot.mode]).toMatchObject([true, { win: { place: 1 } }]);
  });

  it('that is damaged keeps its turns up to the damage, and is set aside', async () => {
    const first = await (await new World().deal(1)).type('1A 2B 3C');
    const damaged = { ...first.workspace.get('game'), turns: '1A 2B 3A' };
    const world = await opened({}, damaged);
    expect([world.snapshot.moves, world.trouble.files]).toEqual([2, [damaged]]);
  });

  it('never stops a game from starting', async () => {
    const { machine, workspace } = await new World().win(1);
    const damage = (whole) =>
      fc.oneof(
        fc.jsonValue(),
        fc
          .tuple(fc.constantFrom(...Object.keys(whole)), fc.jsonValue())
          .map(([key, value]) => ({ ...whole, [key]: value })),
      );
    const games = fc.oneof(damage(workspace.get('game')), damage(stored.workspaceState.game));
    await fc.assert(
      fc.asyncProperty(damage(machine.global.get('records')), games, async (records, game) => {
        const world = await (await opened({ records }, game)).deal(2);
        await settle();
        expect(world.snapshot.deal).toBe('#2');
      }),
      { numRuns: runs(30) },
    );
  });
});
