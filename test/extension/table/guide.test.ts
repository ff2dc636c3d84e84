import { describe, expect, it } from 'vitest';
import { isWon } from '../../../src/engine/position';
import { solveNow } from '../../../src/engine/solver/solve';
import { guidedDeal } from '../../../src/extension/model/guidedDeal';
import { cardsText } from '../../engine/support';
import { LOSING_KEYS } from '../../games';
import { World, numbered } from '../world';

async function guided(dealt = guidedDeal(), settings = {}) {
  const world = new World({ autoplay: 'safe', ...settings });
  world.solver.answer = solveNow;
  return world.do({
    type: 'dealFound',
    request: { kind: 'ready', game: dealt, traits: { guided: true, assisted: true } },
  });
}

/** Makes the guide's move by hand, and asks for it first if the guide has only named its plan. */
async function obey(world: World) {
  if (world.snapshot.pointers.length === 0) await world.do('hint');
  const { card, from, to } = world.snapshot.pointers[0];
  await world.do({ type: 'move', intent: { type: 'card', card, from, to } });
}

describe('the guided deal', () => {
  it('begins with how to read the deal, and shows the first move unasked', async () => {
    const { snapshot } = await guided();
    expect(snapshot.reason).toMatch(/^Read the deal first\..* aces .* short columns \(5, 6, 7 and 8\)/);
    expect([cardsText(snapshot.marks.cards), snapshot.pointers.length]).toEqual(['AC AD AH AS', 1]);
  });

  it.each(['safe', 'all', 'off'])('has a plan at every move up to a real win, with autoplay %s', async (autoplay) => {
    const world = await guided(guidedDeal(), { autoplay });
    const said = [];
    while (!isWon(world.snapshot.position)) {
      said.push(world.snapshot.reason);
      await obey(world);
    }
    for (const text of said) expect(text).toMatch(/^.{10,200}\.$/);
    for (const remark of ['An empty column!', 'find the moves yourself'])
      expect(said.filter((text) => text.includes(remark))).toHaveLength(1);
    expect(world.snapshot.reason).toBeUndefined();
    expect(world.standings()).toMatchObject({ scores: [], statistics: { won: 1 } });
  });

  it('finds a new plan for a player who strays, and has one after an undo and a reload', async () => {
    const world = await (await guided()).type('2A');
    expect(world.snapshot).toMatchObject({ moves: 1, reason: expect.any(String), marks: { tone: 'aim' } });
    const again = await world.reloaded();
    expect(again.snapshot).toMatchObject({ moves: 1, reason: expect.any(String), marks: { tone: 'aim' } });
    expect((await again.do('undo')).snapshot.reason).toMatch(/^Read the deal first/);
  });

  it('holds back a move into the last free cell once', async () => {
    const world = await (await guided()).type('2A 2B 2C');
    expect(world.snapshot.reason).toMatch(/^One free cell is left/);
    await world.type('3D');
    expect(world.snapshot).toMatchObject({
      moves: 3,
      notice: { text: expect.stringContaining('your last free cell') },
    });
    expect((await world.type('3D')).snapshot.moves).toBe(4);
  });

  it('says at once that a move has lost the game, and goes on after an undo', async () => {
    const world = await guided(numbered(1), { autoplay: 'off' });
    for (const keys of [...LOSING_KEYS.split(' ').slice(0, 5), '4A']) await world.type(keys);
    expect(world.snapshot.reason).toMatch(/^That move leaves no way to win\. It filled the last free cell.* Undo it/);
    expect((await world.type('63')).snapshot.reason).toContain('Undo until the plan comes back');
    await (await world.do('undo')).do('undo');
    expect(world.snapshot).toMatchObject({ moves: 4, marks: { tone: 'aim' } });
  });
});
