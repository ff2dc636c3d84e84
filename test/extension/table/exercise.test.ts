import { describe, expect, it } from 'vitest';
import { LESSON_IDS } from '../../../src/engine/exercises/lessonIds';
import { lessonOf } from '../../../src/engine/exercises/lessons';
import { FIRST_THEMED_PUZZLE, dailyPuzzleNumber, numberFor, recipeOf } from '../../../src/engine/exercises/numbers';
import { gradeFor } from '../../../src/engine/exercises/puzzle';
import {
  dailyPuzzleState,
  duePractice,
  lessonsDone,
  puzzleRating,
  puzzleTotals,
} from '../../../src/extension/model/records';
import { COMMAND_EVENTS } from '../../../src/extension/table/commands';
import { exerciseMode } from '../../../src/extension/table/modes/exercise';
import { nextRules } from '../../../src/extension/table/state/context';
import type { ExerciseAct } from '../../../src/protocol/exercise';
import { card, movesText } from '../../engine/support';
import { puzzleOf } from '../doubles';
import { World, winningKeys } from '../world';

const DAY = 86_400_000;
const HOLD_BACK = numberFor({ theme: 'holdBack', grade: 1 }, () => false);

/** Each puzzle on show has up to three made ahead, which is slow. So a themed number gets the cards of puzzle 7. */
function withQuickPuzzles(world: World) {
  const { perform } = world.solver;
  world.solver.perform = async (name, input, ...rest) =>
    name === 'puzzle' && input >= FIRST_THEMED_PUZZLE && input !== HOLD_BACK
      ? { ...puzzleOf(7), number: input, theme: recipeOf(input).theme }
      : perform(name, input, ...rest);
  return world;
}

const newWorld = (settings = {}) => withQuickPuzzles(new World(settings));
const panel = (world: World) => world.view.panel!;
const intent = (world: World, act: ExerciseAct) =>
  ({ type: 'inMode', kind: 'exercise', event: { type: 'exercise', act, of: panel(world).id } }) as const;
const press = (world: World, act: ExerciseAct) => world.send(intent(world, act));
const puzzle = (number?: number, world = newWorld()) => world.do(COMMAND_EVENTS.playPuzzle(number));
const lessons = (world = newWorld()) => world.do(COMMAND_EVENTS.learnToPlay());
const practice = (world = newWorld()) => world.do(COMMAND_EVENTS.practice());
const tally = ({ store }: World) => `${puzzleTotals(store.records).solved}/${puzzleTotals(store.records).tried}`;
const today = (world: World) => new Date(world.clock.time).toISOString().slice(0, 10);

async function reload(world: World, text = world.view.bookmark!.text) {
  world.vanish();
  const reloaded = withQuickPuzzles(await world.another(world.workspace));
  await reloaded.table.restore({ attempt: world.view.attempt, bookmark: { mode: 'exercise', text } });
  return reloaded.do();
}

function shownPuzzle({ state: { activeMode } }: World) {
  if (activeMode?.kind !== 'exercise' || activeMode.state.subject.kind !== 'puzzle')
    throw new Error('No puzzle is on show');
  return activeMode.state.subject.exercise;
}

/** Follows the judge's own way, since a hint would spoil the first try. */
async function solve(world: World) {
  while (panel(world).phase === 'open') {
    const { activeMode } = world.state;
    const finding = activeMode?.kind === 'exercise' ? activeMode.state.finding : undefined;
    if (finding?.kind !== 'open') throw new Error('There is no way');
    await world.type(movesText(finding.way.slice(0, 1)));
  }
}

describe('lessons', () => {
  it('are played in order, recorded, and lead into the guided deal while the game waits', async () => {
    const world = await (await newWorld({ autoplay: 'all' }).deal(1)).type('1A');
    await lessons(world);
    for (const id of LESSON_IDS) {
      for (const { from, to } of lessonOf(id).solution) await world.type(from + to);
      expect(panel(world).phase, id).toBe('solved');
      await press(world, 'next');
    }
    expect([...lessonsDone(world.store.records)].sort()).toEqual([...LESSON_IDS].sort());
    expect([world.view.panel, world.attempt.guided, world.snapshot.setAside]).toEqual([null, true, '#1']);
    expect((await world.do('back')).attempt).toMatchObject({ game: { cursor: 1 }, assisted: false });
  });

  it('mark the card that the words name', async () => {
    const world = await lessons();
    expect([panel(world).answer?.text, world.snapshot.marks?.cards]).toEqual([
      expect.stringContaining('Drag A♥'),
      [card('AH')],
    ]);
    expect((await world.type('2F')).snapshot.marks?.cards).toEqual([card('3H')]);
  });

  it('go on from the first that is not done', async () => {
    const world = await (await lessons()).type('2F 6F 4F');
    await lessons(await world.do('escape'));
    expect(panel(world).title).toBe('Building');
  });

  it('go on by one when Next is pressed twice before the board has changed', async () => {
    const world = await (await lessons()).type('2F 6F 4F');
    const next = { type: 'exercise', act: 'next', of: panel(world).id } as const;
    await (await world.send({ type: 'inMode', kind: 'exercise', event: next })).send(next);
    expect(panel(world).title).toBe('Building');
  });

  it('take a wrong move back, and show more each time', async () => {
    const world = await (
      await lessons()
    ).send({ type: 'inMode', kind: 'exercise', event: { type: 'exercise', act: 'lesson', id: 'freeCells' } });
    const slip = async () => {
      await world.type('1A');
      await world.clock.advance(500);
      await world.do();
    };
    await slip();
    expect(world.snapshot).toMatchObject({ moves: 0, canRedo: false, pointers: [{ card: card('KH'), to: undefined }] });
    expect(panel(world).answer?.text).toContain('The kings over 10♦ fit on no card');
    await slip();
    expect(world.snapshot.pointers).toMatchObject([{ card: card('KH'), to: 'A' }]);
    await world.type('3A');
    expect([panel(world).answer, world.snapshot.pointers]).toEqual([undefined, []]);
  });

  it('let the coach explain a move that loses', async () => {
    const world = await (
      await lessons()
    ).send({ type: 'inMode', kind: 'exercise', event: { type: 'exercise', act: 'lesson', id: 'tooSoon' } });
    await world.type('4F');
    expect(panel(world)).toMatchObject({ phase: 'failed', answer: { headline: 'That loses the game' } });
    expect(panel(world).answer?.text).toContain('10♥ went home too soon');
    expect(world.snapshot.marks?.tone).toBe('lost');
  });
});

describe('a puzzle', () => {
  it.each([7, 4, 10])('number %i takes just its stated moves, whatever the autoplay setting', async (number) => {
    const world = await puzzle(number, newWorld({ autoplay: 'all' }));
    await solve(world);
    const { within } = shownPuzzle(world);
    expect(panel(world)).toMatchObject({ phase: 'solved', moves: { used: within, within } });
    expect(tally(world)).toBe('1/1');
  });

  it('keeps a fatal move to itself until the end, explains it, and counts the first try alone', async () => {
    const world = await puzzle(7);
    const trap = shownPuzzle(world).trap!;
    await world.type(movesText(trap.slice(0, -1)));
    expect([panel(world).phase, panel(world).answer]).toEqual(['open', undefined]);
    await world.type(movesText(trap.slice(-1)));
    expect(panel(world).answer).toMatchObject({ tone: 'bad', headline: 'Goal met, but the game is lost' });
    expect(panel(world).answer?.text).toContain('can never go home');
    await solve(await press(world, 'restart'));
    expect([panel(world).phase, tally(world)]).toEqual(['solved', '0/1']);
  });

  it('says which move put the goal out of reach', async () => {
    const world = await (await puzzle(4)).type('1C 14 58');
    expect(panel(world).answer).toMatchObject({
      headline: 'Out of moves',
      text: expect.stringContaining('6♠ to column 8'),
    });
    await world.type('1F');
    expect([world.snapshot.moves, world.snapshot.notice?.tone]).toEqual([3, 'refusal']);
  });

  it('is not said to be out of moves while the panel still counts some', async () => {
    const world = await (await puzzle(499195)).type('4D 6B 6C 61 62 73');
    expect(panel(world)).toMatchObject({
      moves: { used: 8, within: 20 },
      answer: { headline: 'Too few moves are left' },
    });
  });

  it('refuses a run that takes more moves than are left', async () => {
    const world = await (await puzzle(8)).type('12');
    await world.do({ type: 'move', intent: { type: 'card', card: card('JD'), from: '7', to: '3' } });
    expect(world.snapshot.moves).toBe(1);
    expect(world.snapshot.notice?.text).toMatch(/^That run takes \d+ single moves, and you can spare only 4\.$/);
  });

  it('counts as failed after a hint', async () => {
    const world = await press(await puzzle(7), 'hint');
    expect(world.snapshot.pointers).toMatchObject([{ kind: 'advised', to: undefined }]);
    await solve(world);
    expect(tally(world)).toBe('0/1');
  });

  it('follows the rating up and down, in a new theme, and is ready before it is asked for', async () => {
    const world = await puzzle();
    const shown = [shownPuzzle(world)];
    const ratings = [puzzleRating(world.store.records)];
    for (const isSolved of [true, true, false, false, false]) {
      // A skip after a move is a failure, and the records learn of it only as the next puzzle is chosen.
      await (isSolved ? solve(world) : world.type(movesText(shownPuzzle(world).solution.slice(0, 1))));
      world.input.receive(intent(world, 'next'));
      expect(panel(world).phase).toBe('open');
      await world.do();
      shown.push(shownPuzzle(world));
      ratings.push(puzzleRating(world.store.records));
    }
    expect(ratings.slice(1).map((rating, index) => rating > ratings[index]!)).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
    for (const [index, { number, theme }] of shown.entries()) {
      expect(recipeOf(number).grade).toBe(gradeFor(ratings[index]! - 120));
      expect(theme).not.toBe(shown[index - 1]?.theme);
    }
    expect(recipeOf(shown[5]!.number).grade).toBeLessThan(recipeOf(shown[2]!.number).grade);
  });

  it('names its idea after a success, and moves the rating only the first time', async () => {
    const number = HOLD_BACK;
    const world = await puzzle(number);
    expect(JSON.stringify(panel(world))).not.toContain('Keep a card back');
    await solve(world);
    const rating = puzzleRating(world.store.records);
    expect(panel(world)).toMatchObject({
      answer: {
        headline: expect.stringContaining('Keep a card back'),
        text: expect.stringContaining('could have gone home'),
      },
      rating: { value: rating, change: rating - 1000 },
      offers: ['solution', 'review', 'playOn', 'copy'],
    });
    expect(exerciseMode.gameToReview!(world.state.activeMode!.state)?.game.cursor).toBe(shownPuzzle(world).within);
    await solve(await puzzle(number, world));
    expect(panel(world).rating).toEqual({ value: rating, change: undefined });
    const shared = exerciseMode.puzzleToShare!(world.state.activeMode!.state, world.store.records);
    expect(shared).toMatchObject({ number, isSolved: true });
  });

  it('is still there after its review', async () => {
    const world = await puzzle(7, await newWorld().deal(1));
    await solve(world);
    const solved = panel(world);
    const dealt = exerciseMode.gameToReview!(world.state.activeMode!.state)!;
    await world.do({ type: 'open', kind: 'review', opening: { kind: 'text', dealt } });
    await world.do({ type: 'escape' });
    expect(panel(world)).toEqual(solved);
    await world.do({ type: 'escape' });
    expect(world.view.panel).toBeNull();
  });

  it('does not come back once it is skipped', async () => {
    const world = await puzzle();
    const numbers = new Set();
    for (let skips = 0; skips < 12; skips++) {
      numbers.add(shownPuzzle(world).number);
      await world.do(intent(world, 'next'));
    }
    expect(numbers.size).toBe(12);
  });

  it('that is played out leaves the next deal to the game in the settings', async () => {
    const world = await puzzle(7, await newWorld({ game: 'seahaven' }).do());
    await solve(world);
    await press(world, 'playOn');
    expect(nextRules(world.state).name).toBe('seahaven');
  });

  it.each([7, 10])('number %i plays its solution a move at a time, which earns nothing', async (number) => {
    const world = await puzzle(number);
    expect(panel(world).offers).toEqual([]);
    await press(await press(world, 'hint'), 'solution');
    await world.clock.advance(1000);
    expect(world.state.activeMode!.state.dealt.game.cursor).toBe(1);
    await world.clock.advance(20_000);
    expect([world.snapshot.moves, tally(world)]).toEqual([shownPuzzle(world).within, '0/1']);
    expect(panel(world).answer?.headline).toContain('The idea');
    await solve(await press(world, 'restart'));
    expect(panel(world).answer?.headline).toContain('Solved');
  });

  it('can be played out, while the game that was under way waits', async () => {
    const world = await puzzle(7, await (await newWorld().deal(1)).type('1A'));
    await solve(world);
    const { position } = world.snapshot;
    await press(world, 'playOn');
    expect([world.view.panel, world.snapshot.position, world.snapshot.setAside]).toEqual([null, position, '#1']);
  });

  it('says how many columns must be empty, where one already is', async () => {
    expect(panel(await puzzle(308313)).goal).toMatch(/^Have 2 columns empty/);
  });

  it('comes back after a reload, with its moves and its first try', async () => {
    const world = await press(await puzzle(7), 'hint');
    await world.type(movesText(shownPuzzle(world).solution.slice(0, 2)));
    const reloaded = await reload(world);
    expect([panel(reloaded).title, reloaded.snapshot.position]).toEqual(['Puzzle 7', world.snapshot.position]);
    await solve(reloaded);
    expect(panel(reloaded).rating?.change).toBeLessThan(0);
    for (const damaged of ['{', world.view.bookmark!.text.replace('"number":7', '"number":0')])
      expect((await reload(reloaded, damaged)).view.panel).toBeNull();
  });

  it.each(['solved', 'failed'])(
    "of the day is the one of the player's date, and offers the daily deal once %s",
    async (outcome) => {
      const world = await (await newWorld().do()).do(COMMAND_EVENTS.dailyPuzzle());
      expect(shownPuzzle(world).number).toBe(dailyPuzzleNumber(today(world)));
      if (outcome === 'failed') await press(world, 'hint');
      await solve(world);
      expect(dailyPuzzleState(world.store.records, today(world))).toBe(outcome);
      expect(panel(world).offers).toContain('dailyDeal');
    },
  );

  it.each([0, 1.5, 1e7])('number %d is refused', async (number) => {
    const world = await puzzle(number, await newWorld().deal(1));
    expect([world.view.panel, world.snapshot.notice?.text]).toEqual([null, 'Puzzle numbers run from 1 to 9,999,999.']);
  });
});

const LOSING_KEYS = '3B 5D 52 3C 4A';

describe('Learn from Mistakes', () => {
  const learn = (world: World) =>
    world.do({ type: 'open', kind: 'exercise', opening: { kind: 'mistakes', dealt: world.attempt } });

  /** Skips any earlier turning point. */
  async function atFatalMove(world: World) {
    await learn(world);
    while (panel(world).goal !== 'Find a move that saves the game') await press(world, 'next');
    return world;
  }

  it('shows the fatal move and no answer, accepts any move that saves the game, and explains one that does not', async () => {
    const world = await atFatalMove(await (await newWorld().deal(1)).type(LOSING_KEYS));
    expect(panel(world)).toMatchObject({ next: 'Finish', answer: undefined });
    expect(world.snapshot.pointers).toMatchObject([{ kind: 'fatal', from: '4', to: 'A' }]);
    expect(world.attempt.assisted).toBe(true);
    const answers = [];
    for (const move of ['6A', '7A', '4A']) {
      answers.push(panel(await world.type(move)).answer?.headline);
      await press(world, 'restart');
    }
    expect(answers).toEqual(['That saves the game', 'That saves the game', 'That loses the game']);
    expect((await reload(world)).snapshot.pointers).toEqual(world.snapshot.pointers);
  });

  it('remembers a fatal move that was taken back', async () => {
    const world = await (await newWorld().deal(617)).type('83 8A 83 81 8B B8 2B 2C 5D');
    await atFatalMove(await world.do('backToWinnable'));
    await solve(world);
    expect(panel(world).answer?.headline).toBe('That saves the game');
  });

  it('says so where no move was a turning point', async () => {
    const world = await learn(await (await newWorld().deal(2)).type(winningKeys(2, 0, 1)));
    expect([world.view.panel, world.attempt.assisted]).toEqual([null, false]);
    expect(world.snapshot.notice?.text).toContain('No move of this game');
  });
});

describe('a round of practice', () => {
  const due = (world: World) => duePractice(world.store.records, today(world), []).map(({ kind }) => kind);

  it('gives a newcomer four themes, and a missed puzzle comes back the next day with more of its theme', async () => {
    let world = await practice();
    const round = [];
    for (const isSolved of [true, false, true, true]) {
      round.push(shownPuzzle(world));
      await (isSolved ? solve(world) : press(world, 'hint'));
      if (!isSolved) world = await reload(world);
      await press(world, 'next');
    }
    expect(new Set(round.map(({ theme }) => theme)).size).toBe(4);
    expect(panel(world)).toMatchObject({
      phase: 'summary',
      steps: ['solved', 'failed', 'solved', 'solved'],
      answer: { headline: '3 of 4 solved at the first try' },
      rating: { change: puzzleRating(world.store.records) - 1000 },
    });

    await world.clock.advance(DAY);
    await press(world, 'next');
    expect(shownPuzzle(world).number).toBe(round[1]!.number);
    await solve(world);
    await press(world, 'next');
    expect([shownPuzzle(world).theme, due(world), tally(world)]).toEqual([round[1]!.theme, [], '3/4']);
  });

  it('brings back a turning point, but not while its deal is played, and makes no game assisted', async () => {
    const world = await (await (await newWorld().deal(1)).type(LOSING_KEYS)).deal(2);
    await world.type('1A');
    await world.clock.advance(60_000);
    expect(due(world)).toContain('turningPoint');

    await (await world.deal(1)).type('1A');
    expect(panel(await practice(world)).steps).toHaveLength(4);
    expect(shownPuzzle(world).number).toBeGreaterThan(999_999);

    await (await world.deal(3)).type('1A');
    const count = due(world).length;
    expect(panel(await practice(world)).introduction).toContain('from one of your games');
    await solve(world);
    expect([panel(world).phase, due(world).length, world.attempt.assisted]).toEqual(['solved', count - 1, false]);
  });
});
