import { describe, expect, it } from 'vitest';
import { boardDeal } from '../../../src/engine/deal';
import { goTo, newGame } from '../../../src/engine/game';
import { GAMES } from '../../../src/engine/rules';
import { hasDeals } from '../../../src/extension/model/records';
import { nextRules } from '../../../src/extension/table/state/context';
import { card, position } from '../../engine/support';
import { World, numbered, winningKeys, winningLine } from '../world';

const board = (start) =>
  ({ type: 'import', dealt: { deal: boardDeal(start), game: newGame(GAMES.freecell, start) } }) as const;

describe('moves', () => {
  it('answers every move, refused or not', async () => {
    const world = await new World().deal(1);
    await world.type('1A 2A');
    const notice = { text: 'Free cell A already holds a card.', tone: 'refusal' };
    expect(world.snapshot).toMatchObject({ answered: 2, moves: 1, notice });
    await world.type('2B');
    expect(world.snapshot).toMatchObject({ answered: 3, moves: 2, notice: undefined });
  });

  it('refuses a drag of a card that has moved', async () => {
    const world = await (await new World().deal(1)).type('1A');
    await world.do({ type: 'move', intent: { type: 'card', card: card('6S'), from: '1', to: 'B' } });
    expect(world.snapshot).toMatchObject({ moves: 1, notice: { text: '6♠ has moved since you picked it up.' } });
  });

  it('tells a turn and its autoplay in waves, and undoes them together', async () => {
    const world = await (await new World({ autoplay: 'safe' }).deal(1)).type('6A 6B');
    expect(world.snapshot.moves).toBe(5);
    expect(world.snapshot.change).toMatchObject({
      kind: 'forward',
      waves: [[], [card('AC')], [card('AS')], [card('2C')]],
      spoken: '2♣ to free cell B. A♣, A♠ and 2♣ went home',
    });
    await world.do('undo');
    expect(world.snapshot).toMatchObject({ moves: 1, canRedo: true, change: { kind: 'back' } });
  });

  it('sends every card home that can go, as one turn', async () => {
    const world = await (await new World().deal(1)).type('6A 6B');
    expect((await world.do('sendAllHome')).snapshot.moves).toBe(5);
    expect((await world.do('sendAllHome')).snapshot.notice?.text).toBe('No card can go home.');
    expect((await world.do('undo')).snapshot.moves).toBe(2);
  });

  it.each(['undo', 'redo', 'restart', 'sendAllHome', 'backToWinnable'] as const)(
    'does not let %s act under a page',
    async (type) => {
      const world = await (await (await new World().deal(1)).type('6A 6B 1C')).do('undo');
      const { attempt } = await world.do({ type: 'page', page: 'instructions' });
      await world.do(type);
      expect([world.attempt, world.snapshot.notice?.text]).toEqual([attempt, 'Close this page first.']);
    },
  );

  it('closes a page and leaves the demo for a hint', async () => {
    const world = await (await new World().deal(1)).do({ type: 'open', kind: 'demo', opening: { ownDeals: true } });
    await (await world.do({ type: 'page', page: 'instructions' })).do('hint');
    expect(world.view).toMatchObject({ page: null, snapshot: { deal: '#1', reason: expect.any(String) } });
  });

  it('writes nothing to the shared records for a move, and sends no part that has not changed', async () => {
    const world = await new World().deal(1);
    await world.clock.advance(10_000);
    const [{ writes }, sent] = [world.machine.global, world.updates.length];
    await world.type('1A 2B');
    await world.clock.advance(10_000);
    expect(world.machine.global.writes).toBe(writes);
    expect(new Set(world.updates.slice(sent).flatMap(Object.keys))).toEqual(new Set(['snapshot', 'clock']));
  });
});

describe('leaving a game', () => {
  it('asks nothing and records nothing for an untouched one', async () => {
    const world = await (await new World().deal(1)).deal(2);
    expect([world.confirmations, world.snapshot.isNewcomer]).toEqual([0, true]);
  });

  it('keeps the game when the player declines', async () => {
    const world = await (await new World().deal(1)).type('1A');
    world.agrees = false;
    expect((await world.deal(2)).snapshot).toMatchObject({ deal: '#1', moves: 1 });
  });

  it('records it as given up, with its score', async () => {
    const world = await (await (await new World({ autoplay: 'safe' }).deal(1)).type('6A 6B')).deal(2);
    expect([world.confirmations, world.snapshot.notice?.text]).toEqual([
      1,
      expect.stringMatching(/^Gave up #1 with 295 points/),
    ]);
    expect(world.standings().scores).toMatchObject([{ score: 295, moves: 5, deal: '#1', date: '2026-12-25' }]);
  });

  it('is not what a restart does', async () => {
    const world = await (await new World().deal(1)).type('6A 6B');
    const { id } = world.attempt;
    await world.do('restart');
    expect(world.snapshot).toMatchObject({ moves: 0, canRedo: true, isNewcomer: true });
    expect([world.attempt.id, world.confirmations]).toEqual([id, 0]);
  });

  it('continues the same game until the settings change', async () => {
    const world = await new World().deal(1, GAMES.bakers);
    expect(nextRules(world.state).name).toBe('bakers');
    world.set({ depots: 2 });
    expect([nextRules(world.state).name, world.snapshot.rules.name]).toEqual(['freecell-8x2', 'bakers']);
  });

  it('follows a setting that changes to the game on the table, and back', async () => {
    const world = await new World().deal(1, GAMES.bakers);
    world.set({ game: 'bakers' });
    world.set({ game: 'freecell' });
    expect(nextRules(world.state).name).toBe('freecell');
  });

  it('stores no deal while saving is off', async () => {
    expect(hasDeals((await new World({ saveDeals: false }).win(2)).store.records)).toBe(false);
    expect(hasDeals((await new World().deal(2)).store.records)).toBe(true);
  });
});

describe('a win', () => {
  it('is recorded once, whatever undo and reload follow', async () => {
    const { length } = winningLine(1);
    const first = await new World().win(1);
    expect(first.snapshot.mode).toMatchObject({ win: { place: 1, counted: true, distinction: 'firstWin' } });
    const world = await (await (await (await first.do('undo')).reloaded()).do('redo')).deal(2);
    expect(world.confirmations).toBe(0);
    expect(world.standings().scores).toMatchObject([{ score: 14_200 - length, moves: length }]);
    expect(world.standings().statistics).toMatchObject({ played: 1, won: 1, streak: 1 });
  });

  it('is praised only for beating another win', async () => {
    const praise = ({ snapshot }) => snapshot.mode.win.distinction;
    const [shorter, longer] = [1, 2].sort((one, other) => winningLine(one).length - winningLine(other).length);
    expect(praise(await (await new World().win(longer)).win(shorter))).toBe('bestScore');
    expect(praise(await (await new World().win(longer)).win(longer))).toBeUndefined();
  });

  it('stays unassisted in its result when a hint comes after it', async () => {
    const world = await (await (await (await new World().win(1)).do('undo')).do('hint')).do('redo');
    expect([world.attempt.assisted, world.standings().scores.length]).toEqual([false, 1]);
  });

  it('is not recorded when it was imported', async () => {
    const { deal, game } = (await new World().win(1)).attempt;
    const world = await new World().do({ type: 'import', dealt: { deal, game } });
    expect(world.snapshot).toMatchObject({ counting: { help: expect.any(String) }, canUndo: true });
    expect(world.snapshot.notice?.text).toContain('assisted');
    expect((await (await world.do('undo')).do('redo')).snapshot.isNewcomer).toBe(true);
  });

  it('earns no score from a board that starts part-way, but does from a whole one', async () => {
    const world = await (await new World().do(board(position('KS / / KC KD KH QS')))).type('1F');
    expect(world.standings().scores).toEqual([]);
    await (await world.do(board(numbered(1).deal.start))).type(winningKeys(1));
    expect(world.standings().scores).toHaveLength(1);
  });
});

describe('the clock', () => {
  async function afterFirstMove() {
    const world = await new World().deal(1);
    await world.clock.advance(60_000);
    await world.type(winningKeys(1, 0, 1));
    await world.clock.advance(10_000);
    return world;
  }

  it.each<[string, (world: World) => unknown]>([
    ['the tab is hidden', (world) => world.tab('hidden')],
    ['a page is open', (world) => world.do({ type: 'page', page: 'scores' })],
    ['the focus is elsewhere', (world) => world.do({ type: 'focus', focused: false, localTime: world.clock.time })],
    ['the demo plays', (world) => world.do({ type: 'open', kind: 'demo', opening: { ownDeals: true } })],
  ])('starts at the first move, and stops while %s', async (_, leave) => {
    const world = await afterFirstMove();
    await leave(world);
    await world.clock.advance(20_000);
    expect(world.view.clock).toEqual({ milliseconds: 10_000, running: false });
  });

  it('counts no sleep, and stops for a player who has gone', async () => {
    const world = await afterFirstMove();
    world.clock.time += 8 * 3_600_000;
    await world.clock.advance(0);
    expect(world.attempt.milliseconds).toBe(10_000);
    await world.type(winningKeys(1, 1, 2));
    await world.clock.advance(3_600_000);
    expect(world.view.clock).toEqual({ milliseconds: 310_000, running: false });
  });

  it('keeps the time since the last move through a reload', async () => {
    const world = await (await afterFirstMove()).reloaded();
    await world.type(winningKeys(1, 1));
    expect(world.snapshot.mode).toMatchObject({ win: { milliseconds: 10_000 } });
  });
});

describe('a review', () => {
  it('changes neither the records nor the waiting game, until the player plays on and agrees', async () => {
    const world = await new World().win(1);
    const { deal, game } = world.attempt;
    await (await world.deal(2)).type('1F');
    await world.clock.advance(10_000);
    const waiting = world.attempt;
    const { statistics } = world.standings();
    await world.do({
      type: 'open',
      kind: 'review',
      opening: { kind: 'text', dealt: { deal, game: goTo(game, 3) } },
    });
    await world.type('1C');
    world.agrees = false;
    await world.do('playOn');
    expect([world.attempt, world.standings().statistics, world.snapshot.mode.kind]).toEqual([
      waiting,
      statistics,
      'review',
    ]);
    world.agrees = true;
    await world.do('playOn');
    expect(world.snapshot).toMatchObject({
      deal: '#1',
      counting: { help: expect.any(String) },
      mode: { kind: 'play' },
    });
    expect((await world.deal(3)).standings().statistics).toMatchObject({ played: 2, won: 1 });
  });
});
