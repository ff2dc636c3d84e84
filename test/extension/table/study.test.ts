import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Game, goTo, play, positionOf, turnAt } from '../../../src/engine/game';
import { legalMoves } from '../../../src/engine/move';
import { isWon } from '../../../src/engine/position';
import { studyToSave, studyView } from '../../../src/extension/table/study';
import { newStudy as openStudy } from '../../../src/extension/table/study/opening';
import { parseIntent } from '../../../src/extension/vscode/intents';
import { STUDY_REQUESTS, STUDY_STEPS } from '../../../src/protocol/study';
import { moves, valueOf } from '../../engine/support';
import { LOSING_KEYS } from '../../games';
import { think } from '../doubles';
import { World, numbered, winningKeys } from '../world';

const WASTEFUL_WIN = `${winningKeys(1, 0, -1)} 8A AF`;

function dealt(keys: string, number = 1) {
  const { deal, game } = numbered(number);
  const step = (from: Game, move) => valueOf(play(from, { ...move, count: 1 }, 'off'));
  return { deal, game: moves(keys).reduce(step, game) };
}

/** A study in front of a game of deal 2 that has one move. */
async function studying(keys: string, options = {}, answer = think) {
  const world = await (await new World().deal(2)).type('1A');
  world.solver.answer = answer;
  return world.do({ type: 'open', kind: 'study', opening: { dealt: dealt(keys), ...options } });
}

const act = (world: World, name: string, more = {}) =>
  world.do({ type: 'inMode', kind: 'study', event: { type: 'study', act: name, ...more } });
const viewOf = (world: World) => world.view.study!;
const said = (world: World) => Object.values(viewOf(world).explanation).join(' ');

/** A solver that answers nothing until it is let go. */
function slowSolver() {
  let letGo;
  const gate = new Promise((resolve) => (letGo = resolve));
  return { letGo, answer: (question) => gate.then(() => think(question)) };
}

describe('a study', () => {
  it('opens at the fatal move, with that and the better one on the board', async () => {
    const world = await studying(LOSING_KEYS);
    expect(viewOf(world)).toMatchObject({ cursor: 4, subject: 5, isBusy: false, explanation: { tone: 'fatal' } });
    expect(viewOf(world).moves.findIndex(({ loss }) => loss === 'lost')).toBe(4);
    expect(viewOf(world).mistakes).toContain(5);
    expect(world.snapshot.pointers).toMatchObject([{ kind: 'fatal', from: '4', to: 'A' }, { kind: 'advised' }]);
  });

  it('explains a wasted move, and keeps the explanation through a refusal', async () => {
    const world = await studying(WASTEFUL_WIN);
    await act(world, 'showMove', { node: viewOf(world).played - 1 });
    await world.type('1F');
    expect(world.snapshot.notice).toMatchObject({ tone: 'refusal' });
    expect(viewOf(world).explanation).toMatchObject({ verdict: 'It cost 1 move.', basis: 'Proved.' });
    expect(viewOf(world).explanation.better).toMatch(/^K. to the foundation$/);
    expect(world.snapshot.pointers.at(-1)).toMatchObject({ kind: 'advised', to: 'F' });
  });

  it('stays where the player has gone while the review ran', async () => {
    const solver = slowSolver();
    const world = await studying(LOSING_KEYS, {}, solver.answer);
    await act(world, 'goTo', { node: 2 });
    expect(viewOf(world)).toMatchObject({ isBusy: true, mistakes: [] });
    solver.letGo();
    expect(viewOf(await world.do())).toMatchObject({ cursor: 2, isBusy: false });
  });

  it('adds a tried move as a branch, says what it costs, and saves the played line as the main one', async () => {
    const world = await studying(WASTEFUL_WIN);
    const { played } = viewOf(world);
    await act(world, 'showMove', { node: played });
    await world.type('AB');
    expect(viewOf(world)).toMatchObject({ played, cursor: played + 1, tip: played + 1, subject: played + 1 });
    expect(said(world)).toContain('cost 1 move');
    await act(world, 'note', { node: played + 1, text: ' <b>why not</b> ' });
    const { game } = studyToSave(world.state.front.state);
    expect([game.cursor, game.tip, turnAt(game, played + 1)!.note]).toEqual([played, played, '<b>why not</b>']);
    expect(viewOf(await act(world, 'previousBranch'))).toMatchObject({ subject: played, tip: played });
    await act(world, 'nextBranch');
    expect(viewOf(await act(world, 'played'))).toMatchObject({ cursor: played - 1, tip: played });
  });

  it("shows the solver's win from before the fatal move, and again from elsewhere", async () => {
    const world = await studying(LOSING_KEYS);
    await act(world, 'solverLine');
    expect(viewOf(world).cursor).toBe(4);
    expect(said(world)).toContain('to win in');
    expect(world.snapshot.pointers).toMatchObject([{ kind: 'advised' }]);
    expect((await act(world, 'solverLine')).snapshot.moves).toBeGreaterThan(4);
    expect(isWon((await act(world, 'last')).snapshot.position)).toBe(true);
    await act(world, 'showMove', { node: 1 });
    await world.type('8A');
    await world.do('hint');
    expect(isWon((await act(world, 'last')).snapshot.position)).toBe(true);
    await act(world, 'showMove', { node: 7 });
    expect((await act(world, 'solverLine')).snapshot.notice?.text).toContain('No win is left');
  });

  it("fills in a solver's line that is asked for before it is known", async () => {
    const solver = slowSolver();
    const world = await studying(LOSING_KEYS, {}, solver.answer);
    await act(world, 'goTo', { node: 2 });
    await act(world, 'solverLine');
    solver.letGo();
    await world.do();
    expect(said(world)).toContain('to win in');
    expect(isWon((await act(world, 'last')).snapshot.position)).toBe(true);
  });

  it('leaves the waiting game alone, unless the player plays on', async () => {
    const world = await studying(LOSING_KEYS);
    const [waiting, standings] = [world.attempt, world.standings()];
    await act(world, 'solverLine');
    await act(world, 'last');
    expect([world.attempt, world.standings()]).toEqual([waiting, standings]);
    await act(world, 'showMove', { node: 3 });
    const shown = world.snapshot.position;
    await world.do('playOn');
    expect(world.snapshot).toMatchObject({ deal: '#1', assisted: true, canRedo: false, mode: { kind: 'play' } });
    expect([positionOf(world.attempt.game), world.confirmations]).toEqual([shown, 1]);
  });

  it("makes a game under way assisted only once a move of the solver's is on show", async () => {
    const solver = slowSolver();
    const world = await (await new World().deal(1)).type(LOSING_KEYS);
    world.solver.answer = solver.answer;
    await world.do({ type: 'open', kind: 'study', opening: { dealt: world.attempt } });
    expect(world.attempt.assisted).toBe(false);
    solver.letGo();
    expect((await world.do()).attempt.assisted).toBe(true);
  });

  it('shows a recorded win as clean afterwards, and a second try as assisted', async () => {
    const world = await (await new World().deal(1)).type(WASTEFUL_WIN);
    await world.do({ type: 'open', kind: 'study', opening: { dealt: world.attempt } });
    await act(world, 'solverLine');
    expect((await world.do('back')).snapshot.assisted).toBe(false);
    expect((await world.do('restart')).snapshot.assisted).toBe(true);
  });

  it('opens a win without a mistake at the deal', async () => {
    expect(viewOf(await studying(winningKeys(1)))).toMatchObject({ mistakes: [], cursor: 0 });
  });

  it('drops a refusal at the next request', async () => {
    const world = await act(await studying(LOSING_KEYS, { lesson: true }), 'next');
    expect(world.snapshot.notice).toMatchObject({ tone: 'refusal' });
    expect((await act(world, 'giveAnswer')).snapshot.notice).toBeUndefined();
  });

  it('brings back its branches and notes when the same game is studied again, and only then', async () => {
    const world = await act(await studying(LOSING_KEYS), 'note', { node: 2, text: 'Hasty' });
    const earlier = (await act(world, 'first')).state.front.state;
    const again = studyView(openStudy(dealt(LOSING_KEYS), { earlier }));
    expect([again.moves[1].note, again.subject, again.isBusy]).toEqual(['Hasty', 5, false]);
    expect(studyView(openStudy(dealt('3B 5D'), { earlier })).moves[1].note).toBeUndefined();
  });

  it('says that the solver failed, and asks it again on request', async () => {
    const world = await studying(LOSING_KEYS, {}, () => Promise.reject(new Error('Crashed')));
    expect(viewOf(world)).toMatchObject({ hasFailed: true, isBusy: false, summary: 'The solver failed.' });
    world.solver.answer = think;
    expect(viewOf(await act(world, 'askAgain'))).toMatchObject({ hasFailed: false, subject: 5 });
  });

  it('comes to rest where the solver can tell nothing', async () => {
    const world = await studying('3B 5D', {}, () => ({ verdict: 'unknown', lowerBound: 52 }));
    await world.type('1A');
    expect(viewOf(world)).toMatchObject({ isBusy: false, mistakes: [] });
    expect(said(world)).toContain('could not tell');
  });

  it('takes only well-formed intents', () => {
    const note = { type: 'study', act: 'note', node: 1, text: 'a' };
    expect(parseIntent(note)).toEqual(note);
    for (const fault of [{ node: -1 }, { node: 0.5 }, { text: 7 }, { text: 'a'.repeat(1e4) }, { act: 'other' }])
      expect(parseIntent({ ...note, ...fault })).toBeUndefined();
  });

  it('keeps the played line and comes to rest, whatever is done in it', () => {
    const deed = fc.tuple(
      fc.constantFrom(...STUDY_STEPS, ...STUDY_REQUESTS, 'showMove', 'goTo', 'try', 'try'),
      fc.nat(120),
    );
    const { deal, game } = dealt(WASTEFUL_WIN);
    const late = { deal, game: goTo(game, 70) };
    return fc.assert(
      fc.asyncProperty(fc.array(deed, { maxLength: 20, size: 'max' }), async (deeds) => {
        const world = await new World().do({ type: 'open', kind: 'study', opening: { dealt: late } });
        for (const [name, number] of deeds) {
          const legal = legalMoves(game.rules, world.snapshot.position);
          const move = legal[number % legal.length];
          if (name !== 'try') await act(world, name, { node: number });
          else if (move) await world.type(move.from + move.to);
          expect(viewOf(world)).toMatchObject({ played: 70, isBusy: false });
          expect(said(world)).not.toMatch(/thinking|undefined|NaN|Infinity|-\d/);
        }
        expect(world.logged).toEqual([]);
      }),
      { numRuns: 8 },
    );
  });
});

describe('Learn from Mistakes', () => {
  /** Only its last move, a king to a depot, is worse than the solver's. */
  async function lesson() {
    const start = positionOf(dealt(winningKeys(1, 0, -3)).game);
    const { deal, game } = numbered(1);
    const late = valueOf(play({ ...game, start }, { from: '7', to: 'A', count: 1 }, 'off'));
    return new World().do({
      type: 'open',
      kind: 'study',
      opening: { dealt: { deal: { ...deal, start }, game: late }, lesson: true },
    });
  }

  it('sets the position without giving the answer away', async () => {
    const world = await lesson();
    expect(viewOf(world)).toMatchObject({ cursor: 0, lesson: { phase: 'asking', task: 0, tasks: 1 } });
    expect([viewOf(world).explanation.better, world.snapshot.pointers.map(({ kind }) => kind)]).toEqual([
      undefined,
      ['played'],
    ]);
    expect(viewOf(await act(world, 'next')).cursor).toBe(0);
  });

  it.each(['CF', '7F', '8F'])("takes a bad try back, and accepts %s as being as good as the solver's", async (keys) => {
    const world = await (await lesson()).type('8B');
    expect(viewOf(world)).toMatchObject({ cursor: 0, lesson: { phase: 'asking' } });
    expect(said(world)).toContain('cost 1 move');
    await world.type(keys);
    expect(viewOf(world).lesson).toMatchObject({ phase: 'answered', results: ['found'] });
    expect(said(await act(world, 'nextTask'))).toContain('You found 1 of 1');
  });

  it('shows the answer on request, and counts that as missed', async () => {
    const world = await (await lesson()).do('hint');
    expect(viewOf(world)).toMatchObject({
      lesson: { results: ['missed'] },
      explanation: { better: expect.any(String) },
    });
  });

  it('says so when there is nothing to learn', async () => {
    expect(said(await studying('', { lesson: true }))).toContain('Nothing to learn');
  });
});

describe('a study of a text', () => {
  const follow = (world: World, game, node: number) =>
    world.do({ type: 'inMode', kind: 'study', event: { type: 'text', place: game && { dealt: game, node } } });

  it('goes only where the text cursor does, and keeps its tries until an edit', async () => {
    const world = await studying(LOSING_KEYS, { text: 'a.freecell' });
    expect(viewOf(world)).toMatchObject({ cursor: 8, file: 'a.freecell' });
    await (await follow(world, dealt(LOSING_KEYS), 1)).type('8A');
    const asked = world.solver.asked.length;
    await follow(world, dealt(LOSING_KEYS), 5);
    expect(viewOf(world)).toMatchObject({
      cursor: 5,
      subject: 5,
      explanation: { tone: 'fatal' },
      moves: { length: 9 },
    });
    expect(world.solver.asked).toHaveLength(asked);
    world.solver.answer = slowSolver().answer;
    await follow(world, dealt('3B 5D 52 3C 4A'), 5);
    expect(viewOf(world)).toMatchObject({ played: 5, explanation: { tone: 'fatal' }, moves: { length: 5 } });
  });

  it('says that it waits for as long as the text is broken', async () => {
    const world = await follow(await studying(LOSING_KEYS, { text: 'a.freecell' }), undefined, 0);
    expect(viewOf(world)).toMatchObject({ cursor: 8, summary: expect.stringContaining('has a fault') });
    expect(viewOf(await follow(world, dealt(LOSING_KEYS), 8)).summary).not.toContain('has a fault');
  });

  it('starts afresh when the text names another deal', async () => {
    const world = await follow(await studying(LOSING_KEYS, { text: 'a.freecell' }), dealt('1F', 2), 1);
    expect(world.snapshot).toMatchObject({ deal: '#2', moves: 1 });
    expect(viewOf(world)).toMatchObject({ isBusy: false, moves: { length: 1 } });
  });
});
