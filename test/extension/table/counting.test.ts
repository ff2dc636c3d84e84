// How a game counts, as the player meets it.
import { describe, expect, it } from 'vitest';
import { boardDeal } from '../../../src/engine/deal';
import { newGame } from '../../../src/engine/game';
import { legalMoves } from '../../../src/engine/move';
import { GAMES } from '../../../src/engine/rules';
import { countingOf, endingOf, isPasteHelp, judgeChallenge } from '../../../src/extension/model/counting';
import { describeGivingUp, describeVerdict, describeWinLimits, streakWon } from '../../../src/words/counting';
import { LOSING_KEYS, STUCK_KEYS } from '../../games';
import { World, numbered, winningKeys } from '../world';

const counting = (world: World) => countingOf(world.attempt, world.state);
const question = (world: World) => describeGivingUp(counting(world));
const lostGame = async (settings = {}) => (await new World(settings).deal(1)).type(LOSING_KEYS);
const strictDeal = (world: World, number: number) =>
  world.do({ type: 'dealFound', request: { kind: 'ready', game: numbered(number), traits: { strict: true } } });
const challenge = (conditions = {}) =>
  ({ type: 'challenge', dealt: numbered(2), target: { moves: 75, milliseconds: 4000, ...conditions } }) as const;

function copyOfBoard({ snapshot: { rules, position } }: World) {
  return { deal: boardDeal(position), game: newGame(rules, position) };
}

describe('a lost position', () => {
  it('is kept secret until the player asks, and an undo from it is no help', async () => {
    const world = await lostGame();
    expect([world.attempt.wasToldLost, world.snapshot.marks]).toEqual([undefined, undefined]);
    expect(counting(await world.do('undo')).help).toBeUndefined();
  });

  describe.each(['undo', 'restart'] as const)('makes %s help', (event) => {
    it.each([
      ['the outlook', () => lostGame({ outlook: true })],
      ['Can I still win?', async () => (await lostGame()).do('canIWin')],
      ['a hint', async () => (await lostGame()).do('hint')],
      ['an answer before a reload', async () => (await (await lostGame()).do('canIWin')).reloaded()],
    ])('once %s has told of it', async (_, told) => {
      const world = await told();
      expect(counting(world)).toMatchObject({ help: undefined, assists: expect.arrayContaining(['undo']) });
      expect(counting(await world.do(event))).toMatchObject({ help: 'solver', assists: [] });
      expect(world.snapshot.notice?.text).toContain('assisted');
    });
  });

  it('with no move left is plain to see, so an undo from it is no help', async () => {
    const world = await (await new World({ outlook: true }).deal(1)).type(STUCK_KEYS);
    expect(counting(world).assists).not.toContain('undo');
    expect(counting(await world.do('restart')).help).toBeUndefined();
  });

  it('that ended a strict game gives no clean try by way of the solver', async () => {
    const world = await (await strictDeal(new World(), 1)).type(STUCK_KEYS);
    expect(endingOf(world.attempt)).toBe('outOfMoves');
    await (await world.do('backToWinnable')).do('undo');
    const [{ from, to }] = legalMoves(world.snapshot.rules, world.snapshot.position);
    await world.type(from + to);
    expect(world.attempt).toMatchObject({ tryNumber: 2, assisted: true });
  });
});

it('answers "Can I still win?" with yes, and leaves the game clean', async () => {
  const world = await (await new World().deal(1)).do('canIWin');
  expect([world.snapshot.notice?.text, counting(world).help]).toEqual(['Yes, this game can still be won.', undefined]);
});

describe('a copied board', () => {
  it('of a strict game that waits brings that game back, without help', async () => {
    const world = await (await strictDeal(new World(), 1)).type('1A');
    const dealt = copyOfBoard(world);
    await (await (await world.do('dailyDeal')).do({ type: 'import', dealt })).do('hint');
    expect(world.snapshot).toMatchObject({ deal: '#1', moves: 1, notice: { tone: 'refusal' } });
    expect(counting(world)).toMatchObject({ isStrict: true, help: undefined });
  });

  it('of an ordinary game that waits passes its hints on to that game', async () => {
    const world = await (await new World().deal(1)).type('1A');
    const dealt = copyOfBoard(world);
    await (await (await world.do('dailyDeal')).do({ type: 'playDeal', dealt })).do('hint');
    await (await world.do('back')).type('1B');
    expect([world.snapshot.deal, counting(world).help]).toEqual(['#1', 'solver']);
  });
});

describe('the question before giving up', () => {
  it('names the streak that will end', async () => {
    const world = await (await (await new World().win(2)).deal(1)).type('1A');
    expect(question(world)).toBe('It counts as a loss. Your streak of 1 win will end.');
  });

  it('names the strict streak in a strict game', async () => {
    const world = await strictDeal(await (await strictDeal(new World(), 2)).type(winningKeys(2)), 1);
    expect(question(world)).toBe('It counts as a loss. Your strict streak of 1 win will end.');
  });

  it('threatens no loss for a deal that is already won', async () => {
    const world = await (await (await new World().win(2)).do('restart')).type('1A');
    expect(question(world)).toBe('You have won this deal before, so it is no loss.');
  });

  it('threatens no loss for a deal that cannot be won, also after a reload', async () => {
    const first = await (await (await new World().win(2)).deal(11982)).type('1A');
    await first.tab('hidden');
    const world = await first.another(first.workspace);
    await world.do({ type: 'open', kind: 'exercise', opening: { kind: 'lessons' } });
    expect(question(world)).toBe('This deal cannot be won, so it is no loss.');
    expect((await world.deal(1)).standings().statistics).toMatchObject({ played: 1, streak: 1 });
  });
});

describe('a win', () => {
  it('shows the streak that it made longer', async () => {
    const won = counting(await new World().win(2));
    expect([streakWon(won)?.count, describeWinLimits(won)]).toEqual([1, undefined]);
  });

  it('with help shows no streak', async () => {
    const world = await (await (await (await new World().deal(2)).do('hint')).type('3A')).do('undo');
    const won = counting(await world.type(winningKeys(2)));
    expect([streakWon(won), describeWinLimits(won)]).toEqual([undefined, expect.stringContaining('Assisted')]);
  });

  it('of a deal that was won before says that it does not count again', async () => {
    const won = counting(await (await (await new World().win(2)).do('restart')).type(winningKeys(2)));
    expect([streakWon(won), won.win.excuse]).toEqual([undefined, 'alreadyWon']);
  });
});

describe('a challenge', () => {
  const verdict = ({ attempt }: World) => describeVerdict(judgeChallenge(attempt, attempt.challenge!));

  it('of an assisted friend goes to any win without help', async () => {
    const world = await (await new World().do(challenge({ moves: 60, assisted: true }))).type(winningKeys(2));
    expect(verdict(world)).toBe('You beat your friend, who had help.');
  });

  it('of a strict friend has no undo, and leaves the strict streak alone', async () => {
    const world = await (await (await strictDeal(new World(), 1)).type(winningKeys(1))).do(challenge({ strict: true }));
    expect((await (await world.type('1A')).do('undo')).snapshot.moves).toBe(1);
    expect((await world.deal(5)).standings().statistics).toMatchObject({ played: 2, strictStreak: 1 });
  });

  it('is judged on the time of all the moves, after an undone win', async () => {
    const world = await (await new World().do(challenge())).type(winningKeys(2, 0, 1));
    await world.clock.advance(6000);
    await world.type(`${winningKeys(2, 1, -1)} 7A AF`);
    await (await (await world.do('undo')).do('undo')).type('7F');
    expect(verdict(world)).toBe('Your friend did better on time: 0:04 against your 0:06.');
  });

  it('waits behind the daily deal before its first move', async () => {
    const world = await (await (await new World().do(challenge())).do('dailyDeal')).reloaded();
    expect((await world.do('back')).attempt).toMatchObject({ challenge: { moves: 75 } });
  });

  it('is left before its first move with no question and no trace', async () => {
    const world = await (await new World().do(challenge({ strict: true }))).deal(1);
    expect([world.confirmations, world.standings().statistics.played, await world.table.catchUp()]).toEqual([0, 0, []]);
  });
});

describe('a game from outside', () => {
  it("is help only if it adds moves to the player's clean game", async () => {
    const other = (await (await new World().deal(1)).type('2A 3B')).attempt;
    const world = await new World().deal(1);
    expect(isPasteHelp(world.attempt, other)).toBe(false);
    await world.type('1A');
    expect([isPasteHelp(world.attempt, other), isPasteHelp(world.attempt, world.attempt)]).toEqual([true, false]);
    await world.do({ type: 'open', kind: 'import', opening: { readings: [{ ...other, skipped: [] }] } });
    expect([world.view.panel.assists, world.attempt.assisted]).toEqual([true, false]);
  });

  it('is not analysed unasked while a clean game of its deal waits', async () => {
    const world = await (await (await new World().deal(1)).type(LOSING_KEYS)).do(challenge());
    await world.do({ type: 'open', kind: 'review', opening: { kind: 'text', dealt: world.state.waitingGames[0] } });
    expect([world.view.panel.halt, world.store.records.sightings]).toEqual(['wouldAssist', []]);
  });

  it('that is the board of a deal just won does not count again', async () => {
    const world = await (await new World().win(2)).deal(1);
    const { game } = numbered(2);
    await (await world.do({ type: 'import', dealt: { deal: boardDeal(game.start), game } })).type(winningKeys(2));
    expect(world.standings()).toMatchObject({ statistics: { played: 1, streak: 1 }, scores: { length: 1 } });
  });

  it('does not change what New Game deals by way of Play on from here', async () => {
    const world = await new World().deal(1);
    await world.do({ type: 'open', kind: 'review', opening: { kind: 'text', dealt: numbered(5, GAMES.bakers) } });
    expect((await (await world.do('playOn')).do('newGame')).snapshot.rules.name).toBe('freecell');
  });

  it('is no strict challenge if the player has the deal under way, and could rehearse it', async () => {
    const world = await (await (await new World().deal(2)).type('1A')).do(challenge({ strict: true }));
    expect([world.attempt.challenge?.strict, counting(world).isStrict]).toEqual([true, false]);
  });
});
