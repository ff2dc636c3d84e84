import { describe, expect, it } from 'vitest';
import { newGame } from '../../../src/engine/game';
import { card, movesText } from '../../engine/support';
import { STUCK_KEYS } from '../../games';
import { think } from '../doubles';
import { World, numbered } from '../world';

const STRICT = { type: 'shuffle', strict: true } as const;

/** Deal 1 as the shuffle's choice, so that its moves are known. */
const strictDeal1 = (world: World) =>
  world.do({ type: 'dealFound', request: { kind: 'ready', game: numbered(1), traits: { strict: true } } });

function win(world: World) {
  const { rules, position } = world.snapshot;
  return world.type(movesText(think({ rules, position, goal: 'any', budget: Infinity }).moves));
}

describe('strict play', () => {
  it('builds a streak of proved deals, which giving up an untouched one ends', async () => {
    const world = await new World({ winnableOnly: false }).deal(1);
    await world.do(STRICT);
    expect(world.solver.asked[0].question).toMatchObject({ goal: 'any', position: world.snapshot.position });
    await win(await (await win(world)).do('nextDeal'));
    expect(world.snapshot).toMatchObject({ mode: { win: {} }, counting: { strictStreak: { streak: 2, best: 2 } } });
    await (await world.do('nextDeal')).do(STRICT);
    expect([world.confirmations, world.snapshot.counting.strictStreak]).toEqual([1, { streak: 0, best: 2 }]);
  });

  it('deals nothing that is not proved winnable', async () => {
    const world = await new World().deal(1);
    world.solver.answer = () => ({ verdict: 'unknown', lowerBound: 0 });
    expect((await world.do(STRICT)).snapshot).toMatchObject({ deal: '#1', notice: { tone: 'refusal' } });
  });

  it.each([
    'undo',
    'restart',
    'hint',
    'backToWinnable',
    { type: 'open', kind: 'demo', opening: { ownDeals: false } },
    { type: 'open', kind: 'review', opening: { kind: 'text', dealt: numbered(1) } },
    { type: 'import', dealt: numbered(1) },
    { type: 'playDeal', dealt: numbered(1) },
  ] as const)('is not helped by %j, before or after a reload', async (event) => {
    const first = await (await strictDeal1(new World({ outlook: true }))).type('1A');
    const world = await (await first.reloaded()).do(event);
    expect(world.snapshot).toMatchObject({
      mode: { kind: 'play' },
      moves: 1,
      counting: { help: undefined },
      canUndo: false,
    });
    expect([world.snapshot.outlook, world.snapshot.reason, world.attempt.strict]).toEqual([undefined, undefined, true]);
  });

  it('guesses no move, but sends a card safely home', async () => {
    const world = await strictDeal1(new World());
    await world.send({ type: 'send', from: '1', card: card('6S') });
    expect(world.snapshot).toMatchObject({ moves: 0, notice: { tone: 'refusal' } });
    expect((await (await world.type('6A 6B')).send({ type: 'send', from: '6' })).snapshot.moves).toBe(3);
  });

  it('ends when no move is left, and the help comes back', async () => {
    const world = await (await strictDeal1(new World())).type(STUCK_KEYS);
    expect(world.standings().statistics).toMatchObject({ played: 1, won: 0 });
    expect(world.snapshot).toMatchObject({ canUndo: true, marks: { tone: 'lost' } });
    await (await world.do('undo')).type('18');
    expect(world.attempt).toMatchObject({ strict: false, tryNumber: 2 });
  });

  it('is not escaped by turning the statistics off', async () => {
    const world = await (await win(await new World().do(STRICT))).do('nextDeal');
    world.set({ statistics: false });
    expect((await world.do(STRICT)).snapshot.counting.strictStreak).toEqual({ streak: 0, best: 1 });
  });

  it('is not escaped by a window that has not heard of it', async () => {
    const first = await new World().deal(5);
    await (await strictDeal1(await first.another())).type('1A');
    await first.table.start(STRICT);
    expect(first.snapshot).toMatchObject({ deal: '#1', moves: 1, counting: { isStrict: true } });
  });

  it('is not taken back by opening a window that holds an earlier copy', async () => {
    const first = await strictDeal1(new World());
    const second = await first.another(first.workspace);
    await first.type('1A 1B');
    expect((await second.do()).snapshot.moves).toBe(2);
  });

  it('is not escaped by way of the daily deal or another window', async () => {
    const first = await (await (await strictDeal1(new World())).type('1A')).do('dailyDeal');
    const second = await (await first.another()).do(STRICT);
    expect(second.snapshot).toMatchObject({ deal: '#1', moves: 1, counting: { isStrict: true } });
    const { deal, game } = numbered(1);
    await first.do({ type: 'playDeal', dealt: { deal, game: newGame(game.rules, deal.start) } });
    expect(first.snapshot).toMatchObject({ deal: '#1', moves: 1, counting: { isStrict: true } });
  });
});
