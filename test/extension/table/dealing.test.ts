import { describe, expect, it } from 'vitest';
import { GAMES, parseRules } from '../../../src/engine/rules';
import type { Answer } from '../../../src/engine/solver/answer';
import { gradeDeal } from '../../../src/extension/analysis/difficulty';
import { SHUFFLES } from '../../../src/preferences';
import { movesText, valueOf } from '../../engine/support';
import { think } from '../doubles';
import { World, numbered, winningLine } from '../world';

const UNKNOWN: Answer = { verdict: 'unknown', lowerBound: 0 };
const daily = (rules = GAMES.freecell) => ({ type: 'dailyDeal', rules }) as const;
const solved = ({ snapshot: { rules, position } }: World) => think({ rules, position, goal: 'any', budget: Infinity });

describe('a shuffled deal', () => {
  it.each(SHUFFLES)('of a game that is often lost is a winnable one, with the %s shuffle', async (shuffle) => {
    const world = new World({ shuffle });
    for (const name of ['bakers', 'freecell-8x1', 'seahaven', 'bakers-8x3'].flatMap((each) => [each, each, each])) {
      await world.do({ type: 'shuffle', rules: valueOf(parseRules(name)) });
      expect(world.attempt.deal.id.kind).toBe(shuffle === 'riffle' ? 'riffled' : 'numbered');
      expect([world.snapshot.rules.name, solved(world).verdict]).toEqual([name, 'winnable']);
    }
  });

  it.each([
    ['freecell', null],
    ['bakers', false],
  ] as const)('of %s, with winnableOnly %s, waits for no solver', async (name, winnableOnly) => {
    const world = await (await new World({ winnableOnly }).deal(1)).do({ type: 'shuffle', rules: GAMES[name] });
    expect([world.snapshot.rules.name, world.solver.asked]).toEqual([name, []]);
  });

  it.each<[Answer, string]>([
    [UNKNOWN, 'No winnable deal was found in 60 shuffles. Here is another deal.'],
    [{ verdict: 'unwinnable' }, 'No winnable deal was found in 3,000 shuffles. Here is another deal.'],
  ])('says when the limit is reached on %j', async (answer, text) => {
    const world = await new World({ winnableOnly: true }).deal(1);
    world.solver.answer = () => answer;
    expect((await world.do('newGame')).snapshot.notice?.text).toBe(text);
  });

  it.each([
    ['freecell', 'easy'],
    ['freecell', 'hard'],
    ['seahaven', 'medium'],
    ['bakers-8x2', 'easy'],
  ] as const)('of %s is %s when that is asked for, and is shown so', async (name, difficulty) => {
    const world = await new World({ par: true }).deal(1);
    const { snapshot } = await world.do({ type: 'shuffle', rules: valueOf(parseRules(name)), difficulty });
    expect([snapshot.rules.name, snapshot.difficulty?.band, snapshot.notice]).toEqual([name, difficulty, undefined]);
    expect(solved(world).verdict).toBe('winnable');
  });

  it.each([
    ['easy', 'No easy deal was found in 5,000 shuffles. This one can be won.'],
    ['hard', undefined],
  ] as const)(
    "is the solver's where the simulated player wins none, also if strict and %s",
    async (difficulty, text) => {
      const world = await new World().deal(1);
      world.solver.perform = async (name) => (name === 'chances' ? 0 : { isInBand: false, shuffles: 5000 });
      await world.do({ type: 'shuffle', rules: valueOf(parseRules('freecell-8x1')), difficulty, strict: true });
      expect([world.snapshot.notice?.text, world.attempt.strict, solved(world).verdict]).toEqual([
        text,
        true,
        'winnable',
      ]);
    },
  );
});

it('a first figure is shown until par is final, earns no medal and is not stored', async () => {
  const world = new World({ par: true });
  let finish!: () => void;
  const isFinished = new Promise<void>((resolve) => (finish = resolve));
  world.solver.answer = async (question) => (question.goal === 'par' && (await isFinished), think(question));
  await world.deal(1);
  expect(world.snapshot.par).toEqual({ kind: 'provisional', estimate: expect.any(Number) });
  await world.type(movesText(solved(world).moves));
  expect([world.attempt.ending?.won, world.snapshot.mode.win?.medal]).toEqual([true, undefined]);
  expect(await world.store.par(world.attempt)).toBeUndefined();
  finish();
  expect((await world.do()).snapshot.par).toEqual({ kind: 'known', moves: expect.any(Number) });
  expect(await world.store.par(world.attempt)).toBeDefined();
});

describe('the choice of a deal', () => {
  it('is easy for a newcomer, and only then', async () => {
    const world = await new World({ par: true }).do();
    expect(world.snapshot).toMatchObject({ difficulty: { band: 'easy' }, offersLessons: true });
    await world.win(2);
    const later = await (await world.another()).do();
    expect(later.updates[0].snapshot).toMatchObject({ moves: 0, offersLessons: false });
  });

  it('leaves open a page that was asked for before there was a game', async () => {
    const { view } = await new World().do({ type: 'page', page: 'choose' });
    expect(view).toMatchObject({ page: { kind: 'choose' }, snapshot: { moves: 0 } });
  });

  it('is dropped for a lesson that is asked for during the search', async () => {
    const world = new World();
    world.table.dispatch({ type: 'tab', tab: 'visible' });
    await world.do({ type: 'open', kind: 'exercise', opening: { kind: 'lessons' } });
    expect(world.snapshot.mode.kind).toBe('exercise');
  });

  it('stops offering the lessons, for good, once they are declined', async () => {
    const world = await (await new World().deal(1)).send({ type: 'declineLessons' });
    expect((await world.reloaded()).snapshot.offersLessons).toBe(false);
  });

  it('follows the settings in Next Deal after a random shuffle, and counts on after a number', async () => {
    const world = await new World({ shuffle: 'random', difficulty: 'hard', par: true }).do();
    const { value } = world.attempt.deal.id;
    expect((await (await world.reloaded()).do('nextDeal')).snapshot).toMatchObject({
      deal: expect.not.stringMatching(`#${value + 1}`),
      difficulty: { band: 'hard' },
    });
    expect((await (await new World().deal(5)).do('nextDeal')).snapshot.deal).toBe('#6');
  });

  it('on the page becomes the settings, unless the player keeps the game under way', async () => {
    const world = await (await (await new World().deal(1)).type('1A')).do({ type: 'page', page: 'choose' });
    const choice = { type: 'choose', game: 'bakers-9x5', choice: { kind: 'shuffle', difficulty: 'any' } } as const;
    world.agrees = false;
    expect((await world.send(choice)).view.preferences.game).toBe('freecell');
    world.agrees = true;
    expect((await world.send(choice)).view).toMatchObject({
      page: null,
      preferences: { game: 'bakers', columns: 9, depots: 5 },
      snapshot: { rules: { name: 'bakers-9x5' } },
    });
  });

  it('is made ahead of time, so that the first view of the next shuffle has its par', async () => {
    const world = await new World({ par: true }).deal(1);
    const sent = world.updates.length;
    await world.do('newGame');
    expect(world.updates[sent].snapshot).toMatchObject({
      deal: expect.stringMatching(/^R/),
      par: { moves: expect.any(Number) },
    });
    const { deal } = world.snapshot;
    expect((await world.do('newGame')).snapshot.deal).not.toBe(deal);
  });
});

describe('a grade', () => {
  const grade = (chances: number, answer = UNKNOWN) =>
    gradeDeal({ ask: async () => answer, perform: async () => chances }, GAMES.freecell, numbered(1).deal.start);

  it.each([
    [75, 'easy'],
    [74, 'medium'],
    [40, 'medium'],
    [39, 'hard'],
  ])('of %i wins in 100 is %s, and is worded as an estimate', async (wins, band) => {
    const reason = `This is an estimate: a simulated player won ${wins} of 100 tries.`;
    expect(await grade(wins / 100)).toEqual({ band, reason });
  });

  it('of no wins is hard only if the deal is proved winnable', async () => {
    expect((await grade(0, { verdict: 'winnable', moves: winningLine(1), lowerBound: 0 }))?.band).toBe('hard');
    expect([await grade(0, UNKNOWN), await grade(0, { verdict: 'unwinnable' })]).toEqual([undefined, undefined]);
  });
});

it.each([{ type: 'shuffle', rules: GAMES.bakers } as const, daily()])(
  'closing the tab ends the search of $type quietly',
  async (event) => {
    const world = await new World().deal(1);
    let answer!: (answer: Answer) => void;
    world.solver.answer = () => new Promise((resolve) => (answer = resolve));
    await (await world.do(event)).tab('closed');
    answer({ verdict: 'winnable', moves: [], lowerBound: 0 });
    expect([(await world.do()).snapshot, world.logged]).toMatchObject([{ deal: '#1', notice: undefined }, []]);
  },
);

describe('the daily deal', () => {
  // These are promises: every copy of the game must give the same deals on these dates.
  it.each([
    ['freecell', 25, '#194242377'],
    ['freecell', 26, '#33127815'],
    ['bakers', 25, '#194242377'],
    ['bakers', 26, '#554783804'],
    ['bakers', 27, '#950852549'],
  ] as const)("of %s on 2026-12-%i is %s, by the player's calendar", async (game, day, deal) => {
    for (const [hour, hoursAhead] of [
      [0, 11],
      [23, -8],
    ]) {
      const world = Object.assign(new World(), { hoursAhead });
      world.clock.time = Date.UTC(2026, 11, day, hour - hoursAhead, 30);
      expect((await world.do(daily(GAMES[game]))).snapshot).toMatchObject({ deal, daily: `2026-12-${day}` });
    }
  });

  it('never passes over a deal that is merely undecided', async () => {
    const world = await new World().deal(1);
    world.solver.answer = () => UNKNOWN;
    expect((await world.do(daily())).snapshot.notice?.text).toContain('none was proved winnable');
    expect(world.solver.asked).toHaveLength(1);
  });

  it('is returned to while it is under way', async () => {
    const world = await (await (await new World().do(daily())).type('1A')).do(daily());
    expect([world.confirmations, world.snapshot.moves]).toEqual([0, 1]);
  });

  it('keeps its label when it is reached by number, and says that it is won', async () => {
    const world = await new World().deal(194242377);
    expect(world.snapshot.daily).toBe('2026-12-25');
    await world.type(movesText(solved(world).moves));
    await world.clock.advance(7 * 86_400_000);
    await (await world.deal(1)).deal(194242377);
    expect(world.snapshot).toMatchObject({
      daily: '2026-12-25',
      notice: { text: 'You have already won this daily deal.' },
    });
  });
});
