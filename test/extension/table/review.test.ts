import fc from 'fast-check';
import { memoize } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { type Game, goTo, lineToCursor, play, positionOf, turnAt, withNote } from '../../../src/engine/game';
import { legalMoves } from '../../../src/engine/move';
import { isWon } from '../../../src/engine/position';
import { performNow } from '../../../src/extension/analysis/worker/tasks';
import { loadOpening, mistakesIn } from '../../../src/extension/table/modes/review';
import { modeGameToSave, parseModeIntent } from '../../../src/extension/table/modes';
import { MOST_NOTE_LENGTH, REVIEW_REQUESTS, REVIEW_STEPS } from '../../../src/protocol/review';
import { moves, valueOf } from '../../engine/support';
import { LOSING_KEYS } from '../../games';
import { think } from '../doubles';
import { World, numbered, winningKeys } from '../world';
import { runs } from '../../seed';

const WASTEFUL_WIN = `${winningKeys(1, 0, -1)} 8A AF`;

function dealt(keys: string, number = 1) {
  const { deal, game } = numbered(number);
  const step = (from: Game, move) => valueOf(play(from, { ...move, count: 1 }, 'off'));
  return { deal, game: moves(keys).reduce(step, game) };
}

async function open(world: World, source) {
  return world.do({ type: 'open', kind: 'review', opening: await loadOpening(world.store, source) });
}

const review = (world: World, game = world.attempt, id = game.id) => open(world, { kind: 'game', id, dealt: game });

/** Most tests review the same two games, so each question is worked out once. */
const remembered = memoize((question) => think(question), { getCacheKey: JSON.stringify });
const performed = memoize(([name, input]) => performNow(name, input), { getCacheKey: JSON.stringify });

/** A review in front of a game of deal 2 that has one move. */
async function reviewing(keys: string, source = {}, answer = remembered) {
  const world = await (await new World().deal(2)).type('1A');
  world.solver.answer = answer;
  world.solver.perform = async (...task) => performed(task);
  return open(world, { kind: 'game', id: 'old', dealt: dealt(keys), ...source });
}

/** The same tab after a reload, with the state that it had kept. */
const reloaded = (before: World, review = before.view.bookmark?.text) => before.reloaded(review);

const act = (world: World, name: string, more = {}) =>
  world.do({ type: 'inMode', kind: 'review', event: { type: 'review', act: name, ...more } });
const viewOf = (world: World) => world.view.panel!;
const said = (world: World) => Object.values(viewOf(world).explanation).join(' ');

/** A solver that answers nothing until it is let go. */
function slowSolver() {
  let letGo;
  const gate = new Promise((resolve) => (letGo = resolve));
  return { letGo, answer: (question) => gate.then(() => remembered(question)) };
}

describe('a review', () => {
  it('opens at the fatal move, with that and the better one on the board', async () => {
    const world = await reviewing(LOSING_KEYS);
    expect(viewOf(world)).toMatchObject({ cursor: 4, subject: 5, isBusy: false, outcome: 'Lost at move 5' });
    expect(viewOf(world)).toMatchObject({ marks: { 5: { kind: 'fatal' } }, chart: { lostFrom: 5 }, canLearn: true });
    expect(viewOf(world).explanation).toMatchObject({ tone: 'bad', basis: 'Proved' });
    expect(viewOf(world).chart.points.map(({ turn }) => turn)).toEqual([0, 1, 2, 3, 4]);
    expect(world.snapshot.pointers).toMatchObject([{ kind: 'fatal', from: '4', to: 'A' }, { kind: 'advised' }]);
  });

  it('words chances as an estimate, and never as certain', async () => {
    const world = await reviewing(WASTEFUL_WIN);
    await act(world, 'showMove', { node: 80 });
    expect(viewOf(world).explanation.verdict).toBe('Estimated chances after this move: 99%.');
  });

  it('works out the costs only when it is asked to, and keeps an explanation through a refusal', async () => {
    const world = await reviewing(WASTEFUL_WIN);
    const parQuestions = () => world.solver.asked.filter(({ question }) => question.goal === 'par').length;
    expect([parQuestions(), viewOf(world).marks[viewOf(world).played - 1]]).toEqual([0, undefined]);
    await act(world, 'switchMeasure');
    expect(parQuestions()).toBe(1);
    await act(world, 'showMove', { node: viewOf(world).played - 1 });
    await world.type('1F');
    expect(world.snapshot.notice).toMatchObject({ tone: 'refusal' });
    expect(viewOf(world).explanation).toMatchObject({ verdict: 'It cost 1 move.', basis: 'Proved' });
    expect(viewOf(world).explanation.better).toMatch(/^Better: K. to the foundation\.$/);
    expect(world.snapshot.pointers.at(-1)).toMatchObject({ kind: 'advised', to: 'F' });
  });

  it('stays where the player has gone while the review ran', async () => {
    const solver = slowSolver();
    const world = await reviewing(LOSING_KEYS, {}, solver.answer);
    await act(world, 'goTo', { node: 2 });
    expect(viewOf(world)).toMatchObject({ isBusy: true, highlights: [] });
    solver.letGo();
    expect(viewOf(await world.do())).toMatchObject({ cursor: 2, isBusy: false });
  });

  it('stays at its move once the player has gone to the note field', async () => {
    const solver = slowSolver();
    const world = await act(await reviewing(LOSING_KEYS, {}, solver.answer), 'stay');
    solver.letGo();
    expect(viewOf(await world.do())).toMatchObject({ subject: 8, isBusy: false });
  });

  it('judges a move that is tried in place of the fatal one', async () => {
    const world = await reviewing(LOSING_KEYS);
    const { from, to } = world.snapshot.pointers[1];
    await world.type(from + to);
    expect(viewOf(world).explanation).toMatchObject({ tone: 'good', verdict: 'This move keeps a win open.' });
  });

  it('still has the fatal move after Back to Last Winnable Position, and after another move from there', async () => {
    const world = await (await new World({ autoplay: 'safe' }).deal(617)).type('83 8A 83 81 8B B8 2B 2C 5D');
    const { from, to } = (await (await world.do('backToWinnable')).do()).attempt.game.turns[world.attempt.game.cursor]
      .action;
    for (const verdict of ['This move lost the game', 'but you went back.']) {
      await review(world);
      expect(viewOf(world).explanation.verdict).toContain(verdict);
      expect(mistakesIn(world.state.activeMode.state).points).toContainEqual(
        expect.objectContaining({ isFatal: true, played: expect.objectContaining({ from, to }) }),
      );
      const better = world.snapshot.pointers[1];
      await (await world.do('back')).type(better.from + better.to);
    }
  });

  it('adds a tried move as a branch, says what it costs, and saves the played line as the main one', async () => {
    const world = await reviewing(WASTEFUL_WIN);
    const { played } = viewOf(world);
    await act(world, 'switchMeasure');
    await act(world, 'showMove', { node: played });
    await world.type('AB');
    expect(viewOf(world)).toMatchObject({ played, cursor: played + 1, tip: played + 1, subject: played + 1 });
    expect(said(world)).toContain('cost 1 move');
    await act(world, 'note', { node: played + 1, text: '<b>why not</b>' });
    const { game } = modeGameToSave(world.state.activeMode);
    expect([game.cursor, game.tip, turnAt(game, played + 1)!.note]).toEqual([played, played, '<b>why not</b>']);
    expect(viewOf(await act(world, 'previousBranch'))).toMatchObject({ subject: played, tip: played });
    await act(world, 'nextBranch');
    expect(viewOf(await act(world, 'played'))).toMatchObject({ cursor: played - 1, tip: played });
  });

  it("shows the solver's win from before the fatal move, and again from elsewhere", async () => {
    const world = await reviewing(LOSING_KEYS);
    await act(world, 'solverLine');
    expect(viewOf(world).cursor).toBe(4);
    expect(said(world)).toContain('to a win in');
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
    const world = await reviewing(LOSING_KEYS, {}, solver.answer);
    await act(world, 'goTo', { node: 2 });
    await act(world, 'solverLine');
    solver.letGo();
    await world.do();
    expect(said(world)).toContain('to a win in');
    expect(isWon((await act(world, 'last')).snapshot.position)).toBe(true);
  });

  it('leaves the waiting game alone, unless the player plays on', async () => {
    const world = await reviewing(LOSING_KEYS);
    const [waiting, standings] = [world.attempt, world.standings()];
    await act(world, 'solverLine');
    await act(world, 'last');
    expect([world.attempt, world.standings()]).toEqual([waiting, standings]);
    await act(world, 'showMove', { node: 3 });
    const shown = world.snapshot.position;
    await world.do('playOn');
    expect(world.snapshot).toMatchObject({
      deal: '#1',
      counting: { help: expect.any(String) },
      canRedo: false,
      mode: { kind: 'play' },
    });
    expect([positionOf(world.attempt.game), world.confirmations]).toEqual([shown, 1]);
  });

  it('makes a game under way assisted only once the solver has said something', async () => {
    const solver = slowSolver();
    const world = await (await new World().deal(1)).type(LOSING_KEYS);
    world.solver.answer = solver.answer;
    await review(world);
    expect(world.attempt.assisted).toBe(false);
    solver.letGo();
    expect((await world.do()).attempt.assisted).toBe(true);
  });

  it.each(['text', 'game'])('says nothing of a %s of the deal under way until the player agrees', async (kind) => {
    const world = await (await new World().deal(1)).type('1A');
    await open(world, { kind, id: 'old', dealt: dealt(LOSING_KEYS) });
    await world.do('hint');
    expect(viewOf(world)).toMatchObject({ halt: 'wouldAssist', marks: {}, solverNodes: [], chart: { points: [] } });
    expect(world.attempt.assisted).toBe(false);
    await act(world, 'analyse');
    expect([viewOf(world).highlights.includes(5), world.attempt.assisted]).toEqual([true, true]);
  });

  it('shows a recorded win as clean afterwards, and a second try as assisted', async () => {
    const world = await (await new World().deal(1)).type(WASTEFUL_WIN);
    await review(world);
    await act(world, 'solverLine');
    expect((await world.do('back')).attempt.assisted).toBe(false);
    expect((await world.do('restart')).attempt.assisted).toBe(true);
  });

  it('opens a win without a mistake at the deal', async () => {
    const world = await new World().deal(2);
    world.solver.perform = async () => 1;
    await open(world, { kind: 'game', id: 'old', dealt: dealt(winningKeys(1)) });
    expect(viewOf(world)).toMatchObject({ highlights: [], cursor: 0, summary: expect.stringContaining('Well played') });
  });

  it('drops a refusal at the next request', async () => {
    const world = await (await reviewing(LOSING_KEYS)).type('1F');
    expect(world.snapshot.notice).toMatchObject({ tone: 'refusal' });
    expect((await act(world, 'next')).snapshot.notice).toBeUndefined();
  });

  it('gives the better move its aim and plan, and says what the fatal move took away', async () => {
    const world = await reviewing(LOSING_KEYS);
    const { explanation } = viewOf(world);
    const { reason, marks, plan, pointers } = world.snapshot;
    expect(explanation.reason).toContain('last free cell');
    expect(explanation.loss).toMatch(/^After your move: A♦ can never go home/);
    expect(reason).toContain(explanation.better.replace('Better: ', ''));
    expect(marks).toMatchObject({ tone: 'aim', cards: expect.arrayContaining([expect.any(Number)]) });
    expect(plan[0].from).toBe(pointers[1].from);
    for (const node of [5, 8]) {
      await act(world, 'goTo', { node });
      expect(viewOf(world).explanation.loss).toContain('never go home');
      expect(world.snapshot.marks).toMatchObject({ tone: 'lost' });
      expect(world.snapshot.plan).toBeUndefined();
    }
    expect((await world.do('backToWinnable')).snapshot.moves).toBe(4);
  });

  it('says that the solver failed, and asks it again on request', async () => {
    const world = await reviewing(LOSING_KEYS, {}, () => Promise.reject(new Error('Crashed')));
    expect(viewOf(world)).toMatchObject({
      halt: 'failed',
      isBusy: false,
      explanation: { verdict: 'The solver failed.' },
    });
    world.solver.answer = think;
    expect(viewOf(await act(world, 'analyse'))).toMatchObject({ halt: undefined, subject: 5 });
  });

  it('comes to rest where the solver can tell nothing', async () => {
    const world = await reviewing('3B 5D', {}, () => ({ verdict: 'unknown', lowerBound: 52 }));
    await (await act(world, 'switchMeasure')).type('1A');
    expect(viewOf(world)).toMatchObject({ isBusy: false, highlights: [] });
    expect(said(world)).toContain('could not tell');
  });

  it('takes only well-formed intents', () => {
    const note = { type: 'review', act: 'note', node: 1, text: 'a' };
    const parse = (event) => parseModeIntent({ type: 'inMode', kind: 'review', event })?.event;
    expect(parse(note)).toEqual(note);
    for (const fault of [
      { node: -1 },
      { node: 0.5 },
      { text: 7 },
      { text: 'a'.repeat(MOST_NOTE_LENGTH + 1) },
      { act: 'other' },
    ])
      expect(parse({ ...note, ...fault })).toBeUndefined();
  });

  it('keeps the played line and comes to rest, whatever is done in it', () => {
    const deed = fc.tuple(
      fc.constantFrom(...REVIEW_STEPS, ...REVIEW_REQUESTS, 'showMove', 'goTo', 'try', 'try'),
      fc.nat(120),
    );
    const { deal, game } = dealt(WASTEFUL_WIN);
    const late = { deal, game: lineToCursor(goTo(game, 70)) };
    return fc.assert(
      fc.asyncProperty(fc.array(deed, { maxLength: 20, size: 'max' }), async (deeds) => {
        const world = await review(new World(), late, 'late');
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
      { numRuns: runs(8) },
    );
  });
});

const notesIn = (world: World) => viewOf(world).moves.flatMap(({ note }) => note ?? []);

describe("a review's notes and branches", () => {
  async function annotated() {
    const world = await review(await (await new World().deal(1)).type('3B 5D 52'));
    await act(world, 'note', { node: 2, text: 'Hasty' });
    return (await act(world, 'goTo', { node: 1 })).type('8A');
  }

  it('come back after a reload, at the same place', async () => {
    const before = await annotated();
    const { moves: list, cursor, subject, played } = viewOf(before);
    const world = await reloaded(before);
    expect(viewOf(world)).toMatchObject({ moves: { length: list.length }, cursor, subject, played });
    expect(notesIn(world)).toEqual(['Hasty']);
    expect(world.machine.files.names('studies')).toHaveLength(1);
  });

  it('stay with their game when another is reviewed, and when it is played on and given up', async () => {
    const world = await annotated();
    const { id } = world.attempt;
    expect(notesIn(await review(world, dealt('3B 5D 52'), 'other'))).toEqual([]);
    await (await world.do('back')).type('3C');
    await world.deal(2);
    const later = await reloaded(world);
    const [kept] = await later.store.games.latest(1);
    expect(kept.id).toBe(id);
    expect(viewOf(await review(later, kept))).toMatchObject({ played: 4, moves: { length: 5 } });
    expect(notesIn(later)).toEqual(['Hasty']);
  });

  it('keep a long note and its line breaks exactly as they were typed', async () => {
    const text = `${'x'.repeat(2500)}\n second line `;
    const world = await act(await annotated(), 'note', { node: 2, text });
    expect(notesIn(await reloaded(world))).toEqual([text]);
  });

  it('are one review of a file, however often it is opened', async () => {
    const world = await new World().deal(2);
    const { deal, game } = dealt('3B 5D 52');
    for (const node of [1, 2]) {
      await open(world, { kind: 'text', dealt: { deal, game: withNote(game, 1, 'From the file') } });
      await (await act(world, 'note', { node, text: `Sitting ${node}` })).do('back');
    }
    const [stored, ...others] = await world.store.reviews.all();
    expect([stored.dealt.game.turns.map(({ note }) => note), others]).toEqual([
      ['Sitting 1', 'Sitting 2', undefined],
      [],
    ]);
  });

  it('are not stored until there are any', async () => {
    const world = await act(await reviewing(LOSING_KEYS), 'first');
    expect(world.machine.files.names('studies')).toEqual([]);
    expect(viewOf(await reloaded(world))).toMatchObject({ played: 8, cursor: 0 });
  });

  it('stay as they were last written, even if the tab kept an older copy', async () => {
    const world = await annotated();
    const bookmark = world.view.bookmark.text;
    await act(world, 'note', { node: 2, text: '' });
    await act(world, 'note', { node: 3, text: 'Fine' });
    expect(notesIn(await reloaded(world, bookmark))).toEqual(['Fine']);
  });

  it('are all kept when two windows write on one game', async () => {
    const first = await annotated();
    const second = await review(await first.another(), first.attempt);
    await act(first, 'note', { node: 1, text: 'Here' });
    await act(second, 'note', { node: 1, text: 'There' });
    await act(second, 'note', { node: 3, text: 'Too' });
    expect(notesIn(await review(first))).toEqual(['Here / There', 'Hasty', 'Too']);
  });

  it('outlast writes that fail and tear', async () => {
    const world = await annotated();
    const { files } = world.machine;
    files.failing = true;
    await act(world, 'note', { node: 2, text: 'Rash' });
    expect(notesIn(await review(await world.another(), world.attempt))).toEqual(['Hasty']);
    expect(notesIn(await review(world))).toEqual(['Rash']);
    files.failing = false;
    await world.clock.advance(2000);
    expect(notesIn(await review(await world.another(), world.attempt))).toEqual(['Rash']);
    expect(files.names('studies')).toHaveLength(1);
  });

  it("are exported with the records, and a later release's are left alone", async () => {
    const world = await annotated();
    const elsewhere = new World();
    await elsewhere.store.importBackup(await world.store.exportBackup());
    const newer = JSON.stringify({ version: 99 });
    elsewhere.machine.files.texts.set(`studies/${world.attempt.id}.z-1.json`, newer);
    await act(await review(elsewhere, world.attempt), 'note', { node: 1, text: 'Again' });
    expect(notesIn(elsewhere)).toEqual(['Again', 'Hasty']);
    expect([...elsewhere.machine.files.texts.values()]).toContain(newer);
    expect(elsewhere.trouble.newer).toBe(1);
  });

  it('play no part in the review of a file, which shows just what it holds and gives nothing up', async () => {
    const world = await annotated();
    const { attempt } = world;
    const { deal, game } = dealt('3B 5D 52 3C 4A');
    await open(world, { kind: 'text', dealt: { deal, game: withNote(game, 4, 'From the file') } });
    expect(viewOf(world)).toMatchObject({ cursor: 5, moves: { length: 5 }, isBusy: false });
    expect(notesIn(world)).toEqual(['From the file']);
    expect([world.attempt.id, world.attempt.game, world.confirmations]).toEqual([attempt.id, attempt.game, 0]);
    expect(notesIn(await reloaded(world))).toEqual(['From the file']);
  });

  it.each([7, '', '{"document":{}}'])('are left closed by a tab state of %j', async (review) => {
    expect((await reloaded(await annotated(), review)).view.panel).toBeNull();
  });
});

describe('a review of a text', () => {
  const TEXT = { kind: 'text', follows: { uri: 'file:///a.freecell', name: 'a.freecell', reading: '' } };
  const tell = (world: World, event) => world.do({ type: 'inMode', kind: 'review', event });
  const follow = (world: World, game, node?: number) => tell(world, { type: 'text', dealt: game, node });

  it('goes only where the text cursor does, and keeps its tries until an edit', async () => {
    const world = await reviewing(LOSING_KEYS, TEXT);
    expect(viewOf(world)).toMatchObject({
      cursor: 8,
      following: { text: expect.stringMatching(/^Following a\.freecell/) },
    });
    await (await follow(world, dealt(LOSING_KEYS), 1)).type('8A');
    await follow(world, dealt(LOSING_KEYS), 5);
    expect(viewOf(world)).toMatchObject({ cursor: 5, explanation: { tone: 'bad' }, moves: { length: 9 } });
    await follow(world, dealt('3B 5D 52 3C 4A'), 5);
    expect(viewOf(world)).toMatchObject({ played: 5, explanation: { tone: 'bad' }, moves: { length: 5 } });
    expect(world.machine.files.names('studies')).toEqual([]);
  });

  it('still follows it after a reload', async () => {
    const before = await (await follow(await reviewing(LOSING_KEYS, TEXT), dealt(LOSING_KEYS), 1)).type('8A');
    const world = await follow(await reloaded(before), dealt(LOSING_KEYS));
    expect(world.state.activeMode.state.file).toMatchObject(TEXT.follows);
    expect(viewOf(world)).toMatchObject({ cursor: 9, moves: { length: 9 } });
  });

  it.each([
    ['broken', 'has a fault'],
    ['gone', 'no longer follows'],
  ])('says that it does not follow a text that is %s, until that is over', async (fault, words) => {
    const world = await tell(await reviewing(LOSING_KEYS, TEXT), { type: 'textFault', fault });
    expect(viewOf(world)).toMatchObject({ cursor: 8, following: { text: expect.stringContaining(words) } });
    await tell(world, { type: 'textRenamed', uri: 'file:///b.freecell', name: 'b.freecell' });
    expect(viewOf(await follow(world, dealt(LOSING_KEYS), 8)).following.text).toContain('Following b.freecell');
  });

  it('asks the solver nothing more when only a note is edited', async () => {
    const world = await reviewing(LOSING_KEYS, TEXT);
    const { deal, game } = dealt(LOSING_KEYS);
    const asked = world.solver.asked.length;
    await follow(world, { deal, game: withNote(game, 2, 'New') }, 5);
    expect([notesIn(world), viewOf(world).explanation.tone, world.solver.asked.length]).toEqual([
      ['New'],
      'bad',
      asked,
    ]);
  });

  it('starts afresh when the text names another deal', async () => {
    const world = await follow(await reviewing(LOSING_KEYS, TEXT), dealt('1F', 2), 1);
    expect(world.snapshot).toMatchObject({ deal: '#2', moves: 1 });
    expect(viewOf(world)).toMatchObject({ isBusy: false, moves: { length: 1 } });
  });
});

it('posts a long game once, and then only what a step, a note or a tried move changes', async () => {
  const world = await reviewing(`${winningKeys(1, 0, -1)} 8A ${'AB BC CA '.repeat(700).trim()}`);
  const size = (updates) => JSON.stringify(updates).length;
  expect(size(world.updates)).toBeLessThan(2200 * 150);
  const sent = world.updates.length;
  await act(world, 'goTo', { node: 1000 });
  await act(world, 'note', { node: 7, text: 'Here' });
  await world.type('AD');
  expect(viewOf(world).moves).toHaveLength(viewOf(world).played + 1);
  expect(size(world.updates.slice(sent))).toBeLessThan(10_000);
});

it('opens the bookmark of the release before', async () => {
  const game = { game: 'freecell', deal: '#1', turns: '3B 5D', cursor: 1, tip: 2 };
  const document = { version: 1, id: 'old', game, played: 2, solverNodes: [] };
  const world = await reloaded(await new World().deal(2), JSON.stringify({ document, about: 'next' }));
  expect(viewOf(world)).toMatchObject({ cursor: 1, subject: 2, measure: 'chances' });
});
