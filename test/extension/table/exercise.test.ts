import { describe, expect, it } from 'vitest';
import { LESSON_IDS } from '../../../src/engine/exercises/lessonIds';
import { lessonOf } from '../../../src/engine/exercises/lessons';
import { dailyPuzzleNumber } from '../../../src/engine/exercises/numbers';
import { isDailyPuzzleOpen, lessonsDone, puzzleProgress } from '../../../src/extension/model/records';
import { COMMAND_EVENTS } from '../../../src/extension/table/commands';
import { card, movesText } from '../../engine/support';
import { World } from '../world';

const panel = (world: World) => world.view.panel!;
const press = (world: World, act: 'next' | 'hint' | 'restart' | 'undo') =>
  world.send({ type: 'inMode', kind: 'exercise', event: { type: 'exercise', act, of: panel(world).id } });
const puzzle = (number?: number, world = new World()) => world.do(COMMAND_EVENTS.playPuzzle(number));
const lessons = (world = new World()) => world.do(COMMAND_EVENTS.learnToPlay());
const tally = (world: World) => puzzleProgress(world.store.records).map(({ solved, tried }) => `${solved}/${tried}`);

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
  it('are played in order, recorded, and end at the game that waited', async () => {
    const world = await (await new World({ autoplay: 'all' }).deal(1)).type('1A');
    const { game } = world.attempt;
    await lessons(world);
    for (const id of LESSON_IDS) {
      for (const { from, to } of lessonOf(id).solution) await world.type(from + to);
      expect(panel(world).phase, id).toBe('solved');
      await press(world, 'next');
    }
    expect([...lessonsDone(world.store.records)].sort()).toEqual([...LESSON_IDS].sort());
    expect([world.view.panel, world.attempt.game, world.attempt.assisted]).toEqual([null, game, false]);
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
    const world = await lessons();
    const slip = async () => {
      await world.type('1A');
      await world.clock.advance(500);
      await world.do();
    };
    await slip();
    expect(world.snapshot).toMatchObject({ moves: 0, canRedo: false, pointers: [{ card: card('AH'), to: undefined }] });
    expect(panel(world).answer?.text).toContain('A♥ goes to the empty foundation first');
    await slip();
    expect(world.snapshot.pointers).toMatchObject([{ card: card('AH'), to: 'F' }]);
    await world.type('2F');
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
    const world = await puzzle(number, new World({ autoplay: 'all' }));
    await solve(world);
    const { within } = shownPuzzle(world);
    expect(panel(world)).toMatchObject({ phase: 'solved', moves: { used: within, within } });
    expect(tally(world)).toEqual(['1/1', '0/0', '0/0']);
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
    expect([panel(world).phase, tally(world)[0]]).toEqual(['solved', '0/1']);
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
    expect(world.snapshot.notice?.text).toMatch(/^That run takes \d+ single moves, and you can spare only 4$/);
  });

  it('counts as failed after a hint', async () => {
    const world = await press(await puzzle(7), 'hint');
    expect(world.snapshot.pointers).toMatchObject([{ kind: 'advised', to: undefined }]);
    await solve(world);
    expect(tally(world)[0]).toBe('0/1');
  });

  it('follows the results in its level, and is ready before it is asked for', async () => {
    const world = await puzzle();
    const levels = [];
    for (const isSolved of [true, true, true, false, false, true]) {
      levels.push(shownPuzzle(world).level);
      await (isSolved ? solve(world) : press(world, 'hint'));
      world.input.receive({
        type: 'inMode',
        kind: 'exercise',
        event: { type: 'exercise', act: 'next', of: panel(world).id },
      });
      expect(panel(world).phase).toBe('open');
      await world.do();
    }
    expect(levels).toEqual([1, 1, 1, 2, 2, 1]);
  });

  it("of the day is the one of the player's date", async () => {
    const world = await (await new World().do()).do(COMMAND_EVENTS.dailyPuzzle());
    const date = new Date(world.clock.time).toISOString().slice(0, 10);
    expect(shownPuzzle(world).number).toBe(dailyPuzzleNumber(date));
    await solve(world);
    expect(isDailyPuzzleOpen(world.store.records, date)).toBe(false);
  });

  it.each([0, 1.5, 1e9])('number %d is refused', async (number) => {
    const world = await puzzle(number, await new World().deal(1));
    expect([world.view.panel, world.snapshot.notice?.text]).toEqual([null, 'Puzzle numbers run from 1 to 999,999']);
  });
});

describe('Learn from Mistakes', () => {
  const learn = (world: World) =>
    world.do({ type: 'open', kind: 'exercise', opening: { kind: 'mistakes', dealt: world.attempt } });
  const lostGame = async () => learn(await (await new World().deal(1)).type('3B 5D 52 3C 4A'));

  it('asks for the fatal move alone, and shows no answer', async () => {
    const world = await lostGame();
    expect(panel(world)).toMatchObject({ goal: 'Find a move that saves the game', isLast: true, answer: undefined });
    expect(world.snapshot.pointers).toMatchObject([{ kind: 'fatal', from: '4', to: 'A' }]);
    expect(world.attempt.assisted).toBe(true);
  });

  it('accepts any move that saves the game, and explains one that does not', async () => {
    const world = await lostGame();
    const answers = [];
    for (const move of ['6A', '7A', '4A']) {
      answers.push(panel(await world.type(move)).answer?.headline);
      await press(world, 'restart');
    }
    expect(answers).toEqual(['That saves the game', 'That saves the game', 'That loses the game']);
  });

  it('asks for a quicker way in a game that is not lost', async () => {
    const world = await learn(await (await new World().deal(1)).type('1A AB BC'));
    expect(panel(world).goal).toBe('Find a quicker way');
    const [played] = world.snapshot.pointers;
    expect(panel(await world.type(played!.from + played!.to)).answer?.headline).toBe('That is no quicker');
    await solve(await press(world, 'restart'));
    expect(panel(world).answer?.headline).toBe('That is quicker');
  });
});
