import { describe, expect, it } from 'vitest';
import { AUTOPLAY_MODES } from '../../../src/engine/autoplay';
import { boardDeal } from '../../../src/engine/deal';
import { newGame } from '../../../src/engine/game';
import { isWon } from '../../../src/engine/position';
import { encodePosition } from '../../../src/engine/positionCode';
import { GAMES } from '../../../src/engine/rules';
import type { Answer } from '../../../src/engine/solver/answer';
import { dealFacts } from '../../../src/extension/model/records';
import { moves, position } from '../../engine/support';
import { LOSING_KEYS } from '../../games';
import { settle, think } from '../doubles';
import { World, numbered, winningKeys, winningLine } from '../world';

const never = () => new Promise<Answer>(() => undefined);
const asked = (world: World, goal: string) =>
  world.solver.asked.filter(({ question }) => question.goal === goal).length;
const ROUNDABOUT = moves(`${winningKeys(2, 0, -1)} 7A AF`);

/** A world whose par, and only that, waits for `answer`. */
function awaitingPar() {
  const world = new World({ par: true });
  let give!: (answer: Answer) => void;
  const pending = new Promise<Answer>((resolve) => (give = resolve));
  world.solver.answer = (question) => (question.goal === 'par' ? pending : think(question));
  const answer = (line = ROUNDABOUT) => (give({ verdict: 'winnable', moves: line, lowerBound: 60 }), settle());
  return { world, answer };
}

describe('par', () => {
  it('is "proved" only when the bound meets the line, and is remembered with its proof', async () => {
    const { world, answer } = awaitingPar();
    await world.deal(2);
    expect(world.snapshot.par).toMatchObject({ kind: 'provisional' });
    await answer();
    expect(world.snapshot.par).toEqual({ kind: 'known', moves: 76 });
    world.solver.answer = () => ({ verdict: 'winnable', moves: winningLine(2), lowerBound: 75 });
    await world.do({ type: 'inPlay', event: { type: 'proof', status: 'running' } });
    world.solver.answer = never;
    const later = await (await (await world.deal(1)).reloaded()).deal(2);
    expect(later.snapshot.par).toEqual({ kind: 'proved', moves: 75 });
  });

  it.each(['before', 'after'])('follows a player who beats it, with the answer %s the win', async (when) => {
    const { world, answer } = awaitingPar();
    await world.deal(2);
    if (when === 'before') await answer();
    await world.type(winningKeys(2));
    if (when === 'after')
      expect(world.snapshot).toMatchObject({ par: { kind: 'provisional' }, mode: { win: { medal: undefined } } });
    await answer();
    expect(world.snapshot).toMatchObject({
      par: { kind: 'known', moves: 75 },
      mode: { win: { beatenPar: 76, medal: 'par' } },
    });
  });

  it('grades a win that the player has already left', async () => {
    const { world, answer } = awaitingPar();
    await (await world.win(2)).deal(11982);
    await world.clock.advance(10_000);
    await answer(winningLine(2));
    expect(dealFacts(world.store.records, GAMES.freecell, numbered(2).deal.id).medal).toBe('par');
  });

  it('is none for a deal that cannot be won', async () => {
    expect((await new World({ par: true }).deal(11982)).snapshot).toMatchObject({
      par: { kind: 'unwinnable' },
      difficulty: undefined,
    });
  });

  it('is proved behind other tabs, and keeps what a cancelled proof had found', async () => {
    const { world, answer } = awaitingPar();
    await (await world.deal(2), answer());
    const progress = { answer: { verdict: 'winnable', moves: winningLine(2), lowerBound: 70 }, spent: 9 } as const;
    world.solver.answer = (_, onProgress) => (onProgress!(progress), never());
    await world.do({ type: 'inPlay', event: { type: 'proof', status: 'running' } });
    await world.tab('hidden');
    expect(world.solver.open).toMatchObject([{ goal: 'shortest' }]);
    await world.tab('closed');
    expect([world.solver.open, world.state.currentGame!.proof]).toEqual([[], { status: 'cancelled', progress }]);
    expect((await world.do()).snapshot.par).toEqual({ kind: 'known', moves: 75 });
  });

  it.each<Answer>([
    { verdict: 'winnable', moves: winningLine(2), lowerBound: 50 },
    { verdict: 'unknown', lowerBound: 50 },
  ])('is never told by a proof as less certain than it was: $verdict', async (answer) => {
    const known = { verdict: 'winnable', moves: winningLine(2), lowerBound: 72 } as const;
    const world = new World({ par: true });
    world.solver.answer = () => known;
    await world.deal(2);
    world.solver.answer = (_, onProgress) => (onProgress!({ answer, spent: 9 }), never());
    await world.do({ type: 'inPlay', event: { type: 'proof', status: 'running' } });
    expect(world.state.currentGame!.proof).toEqual({ status: 'running', progress: { answer: known, spent: 9 } });
  });
});

describe('the outlook', () => {
  it('withdraws the question about a position that has gone, and all of them when hidden', async () => {
    const world = new World({ outlook: true, statistics: false });
    world.solver.answer = never;
    await (await world.deal(1)).type('1A');
    expect([world.snapshot.outlook, world.solver.open]).toMatchObject([
      'thinking',
      [{ position: world.snapshot.position }],
    ]);
    await world.tab('hidden');
    expect(world.solver.open).toEqual([]);
  });

  it.each<[string, Answer]>([
    ['the search runs out', { verdict: 'unknown', lowerBound: 0 }],
    ['the line breaks the rules', { verdict: 'winnable', moves: winningLine(2), lowerBound: 0 }],
  ])('is unknown, and is not asked again, when %s', async (_, answer) => {
    const world = new World({ outlook: true });
    world.solver.answer = () => answer;
    await (await world.deal(1)).tab('hidden');
    expect([(await world.do()).snapshot.outlook, world.solver.asked.length]).toEqual(['unknown', 1]);
  });

  it('goes back to exactly the last winnable position, and keeps redo', async () => {
    const world = await (await new World({ outlook: true }).deal(1)).type(LOSING_KEYS);
    expect(world.snapshot).toMatchObject({
      outlook: 'unwinnable',
      marks: { tone: 'lost' },
      counting: { help: undefined },
    });
    expect(world.snapshot.mode.loss.reason).toContain('never go home');
    await world.do('backToWinnable');
    expect(world.snapshot.reason).toMatch(/^.{2,3} to free cell A lost the game/);
    expect(world.snapshot).toMatchObject({
      moves: 4,
      outlook: 'winnable',
      counting: { help: expect.any(String) },
      canRedo: true,
    });
    expect((await world.do('redo')).snapshot.outlook).toBe('unwinnable');
  });

  it.each([
    [1, 'This position can still be won.'],
    [11982, 'This deal cannot be won from its first move.'],
  ])('leaves deal %i alone: %s', async (deal, text) => {
    const world = await (await (await new World().deal(deal)).type('6A')).do('backToWinnable');
    expect(world.snapshot).toMatchObject({ moves: 1, counting: { help: undefined }, notice: { text } });
  });
});

it('says that the solver failed, and logs why', async () => {
  const world = new World({ outlook: true, par: true });
  world.solver.answer = () => Promise.reject(new Error('Out of memory'));
  await (await world.deal(1)).do('hint');
  expect(world.snapshot).toMatchObject({
    outlook: 'failed',
    par: { kind: 'failed' },
    counting: { help: undefined },
    waiting: undefined,
  });
  expect([world.snapshot.notice?.text, world.logged[0]]).toEqual([
    expect.stringContaining('The solver failed'),
    expect.stringContaining('Out of memory'),
  ]);
});

describe('hints', () => {
  it('come in three steps, even when asked for at once, and mark the game for good', async () => {
    const world = await (await new World().deal(1)).do('hint');
    expect(world.snapshot).toMatchObject({
      counting: { help: expect.any(String) },
      moves: 0,
      pointers: [],
      reason: expect.any(String),
      marks: { tone: 'aim' },
    });
    expect(world.snapshot.plan).toBeUndefined();
    expect((await world.do('hint')).snapshot).toMatchObject({ moves: 0, pointers: [{ to: expect.any(String) }] });
    expect(world.snapshot.plan).toContainEqual({
      from: world.snapshot.pointers[0].from,
      to: world.snapshot.pointers[0].to,
    });
    await Promise.all([1, 2, 3, 4].map(() => world.do('hint')));
    expect(world.attempt.game.cursor).toBe(2);
    expect((await world.do('restart')).snapshot).toMatchObject({ moves: 0, counting: { help: expect.any(String) } });
  });

  it.each(Object.values(GAMES).map(({ name }, index) => [name, AUTOPLAY_MODES.at((index % 3) - 1)] as const))(
    'win %s with autoplay %s, played or followed by hand',
    async (name, autoplay) => {
      const world = await new World({ autoplay }).do({ type: 'shuffle', rules: GAMES[name] });
      const seen = new Set<string>();
      while (!isWon(world.snapshot.position)) {
        expect(seen).not.toContain(encodePosition(world.snapshot.position));
        seen.add(encodePosition(world.snapshot.position));
        const { card, from, to } = (await (await world.do('hint')).do('hint')).snapshot.pointers[0]!;
        await world.do(seen.size % 2 === 0 ? 'hint' : { type: 'move', intent: { type: 'card', card, from, to: to! } });
      }
      expect(world.standings(GAMES[name])).toMatchObject({ scores: [], statistics: { won: 1, streak: 0 } });
    },
  );

  it('do not wait for par, and search again only once the player has left their line', async () => {
    const { world } = awaitingPar();
    await (await (await (await world.deal(2)).do('hint')).do('hint')).do('hint');
    const searches = asked(world, 'short');
    await (await world.do('hint')).do('hint');
    expect([world.snapshot.par.kind, world.snapshot.pointers.length]).toEqual(['provisional', 1]);
    expect(asked(world, 'short')).toBe(searches);
    await (await (await world.type('3D')).do('hint')).do('hint');
    expect([world.snapshot.pointers.length, asked(world, 'short') > searches]).toEqual([1, true]);
  });

  it('give a run as one move', async () => {
    const deal = boardDeal(position('9H QH JS, KS, TS TH JH QS KH / / KC KD 8H 9S'));
    const world = await new World().do({ type: 'import', dealt: { deal, game: newGame(GAMES.freecell, deal.start) } });
    await (await world.do('hint')).do('hint');
    expect(world.snapshot.reason).toContain('Q♥ and 1 more card to column 2');
  });

  it('leave a lost game unassisted', async () => {
    const world = await (await new World().deal(11982)).do('hint');
    expect(world.snapshot).toMatchObject({
      counting: { help: undefined },
      notice: { text: 'No hint: this position cannot be won.' },
    });
  });
});
