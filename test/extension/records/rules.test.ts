// What counts, and how records merge.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GAMES, resized } from '../../../src/engine/rules';
import * as model from '../../../src/extension/model/records';
import { withFact } from '../../../src/extension/model/records/apply';
import { endedFact, parFact } from '../../../src/extension/model/records/facts';
import {
  NO_STANDINGS,
  mergeStandings,
  resetOf,
  toRestore,
  withBackup,
  withSynced,
} from '../../../src/extension/model/records/records';
import { wasCounted } from '../../../src/extension/model/records/queries';
import { withClockChecked } from '../../../src/extension/model/records/sightings';
import { resultLine } from '../../../src/extension/model/resultLine';
import { packStandings } from '../../../src/extension/storage/formats/standings';
import { fullDeals } from '../../../tools/bench/fullDeals';
import { valueOf } from '../../engine/support';
import { OPTIONS, TODAY, after, dealt, ended, shown, times } from './support';
import { runs } from '../../seed';

const { NO_RECORDS, dealSearch, dealtFact, recordsView, seenFact } = model;
const LOST = { how: 'lost' } as const;
const DAY = 86_400_000;
const told = (records, ...facts) => facts.reduce((sum, fact) => withFact(sum, fact, 'a'), records);
const reset = (records, part) => told(records, { kind: 'reset', ...resetOf(records, part) });
const figures = (records, rules?) => shown(records, rules).statistics;
const par = (deal, moves, lowerBound = 0) => parFact(dealt(deal), { line: Array(moves), lowerBound });

const imported = (own, backup) => withBackup(own, toRestore(own, backup));

describe('a deal', () => {
  it('counts only until it is first won, but any clean win betters its best, medal and score', () => {
    const records = after(
      NO_RECORDS,
      { deal: 3, ...LOST },
      { deal: 3, how: 'long', par: 75, milliseconds: 6000 },
      { deal: 3, ...LOST },
      { deal: 3, milliseconds: 26_000 },
    );
    expect(figures(records)).toMatchObject({ played: 2, won: 1, streak: 1, bestMilliseconds: 6000 });
    expect(shown(records).scores).toMatchObject([{ deal: '#3', moves: 75, par: 75, milliseconds: 26_000 }]);
    expect(model.dealFacts(records, GAMES.freecell, dealt(3).deal.id)).toMatchObject({ bestMoves: 75, medal: 'par' });
    expect(model.triesAt(records, dealt(3))).toBe(4);
  });

  it('does not count again with saveDeals off, and is not listed', () => {
    const off = { saveDeals: false };
    const records = after(NO_RECORDS, { deal: 3, how: 'long', par: 80, ...off }, ...times(310, off), {
      deal: 3,
      ...off,
    });
    expect(figures(records).played).toBe(311);
    expect([model.hasDeals(records), dealSearch(records, TODAY)('', 5), shown(records).classic]).toEqual([
      false,
      [],
      '',
    ]);
    expect(model.dealFacts(records, GAMES.freecell, dealt(3).deal.id).par?.moves).toBe(75);
  });

  it('counts for nothing if it cannot be won', () => {
    const records = after(NO_RECORDS, {}, { deal: 11_982, how: 'ahead', isUnwinnable: true });
    expect(shown(records)).toMatchObject({ scores: { length: 1 }, statistics: { played: 1, streak: 1 } });
  });

  it('is on the map as won with help, and skipped as won', () => {
    const records = after(NO_RECORDS, { deal: 1, assisted: true }, { deal: 2, par: 70 }, { deal: 4, ...LOST });
    expect([shown(records).classic, model.nextUnwonNumber(records, GAMES.freecell, 0)]).toEqual(['2401', 3]);
  });

  it('takes a par that comes after its result, and never a worse one', () => {
    const won = after(NO_RECORDS, { deal: 3, how: 'close', daily: TODAY });
    expect(shown(won)).toMatchObject({ wins: [], dailies: { [TODAY]: 'won' } });
    const records = told(won, par(3, 74, 74), par(3, 76));
    expect(shown(records)).toMatchObject({
      wins: [{ overPar: 2 }],
      scores: [{ par: 74 }],
      dailies: { [TODAY]: 'close' },
    });
    expect(model.dealFacts(records, GAMES.freecell, dealt(3).deal.id).par).toEqual({ moves: 74, lowerBound: 74 });
  });
});

describe('a result', () => {
  it('never changes, and a second loss of its attempt adds nothing', () => {
    for (const how of ['lost', 'perfect'] as const) {
      const first = after(NO_RECORDS, { id: 'x', deal: 3, how });
      expect(after(first, { id: 'x', deal: 3, how }, { id: 'x', deal: 3, ...LOST })).toBe(first);
    }
  });

  it("is followed by another window's win of the same attempt, which counts once and is not strict", () => {
    const win = { id: 'x', deal: 3, strict: true };
    const records = after(NO_RECORDS, { strict: true }, { ...win, ...LOST }, win, win);
    expect(figures(records)).toMatchObject({ played: 3, won: 2, streak: 1, strictStreak: 0 });
    expect([wasCounted(records, ended(win)), model.placeOf(records, ended(win))]).toEqual([true, 2]);
  });

  it('sets no time record if it started part-way', () => {
    const records = after(NO_RECORDS, { milliseconds: 14_000 }, { milliseconds: 26_000 }, { startedPartWay: true });
    expect(figures(records)).toMatchObject({ won: 3, bestMilliseconds: 14_000, typicalMilliseconds: 20_000 });
  });

  it('is charted on the date that the player had', () => {
    expect(shown(after(NO_RECORDS, { date: '2026-12-24', par: 75 })).wins).toEqual([
      { date: '2026-12-24', overPar: 0 },
    ]);
  });

  it('counts whatever its date', () => {
    const records = after(NO_RECORDS, ...times(13, { date: '2027-12-25' }), LOST, ...times(310));
    expect(figures(records)).toMatchObject({ played: 324, streak: 310 });
  });

  it('ends the streak if it is a loss, and leaves it alone if it is assisted', () => {
    const records = after(NO_RECORDS, {}, {}, { assisted: true }, {}, { ...LOST, assisted: true }, {});
    expect(figures(records)).toMatchObject({ played: 6, won: 5, streak: 1, bestStreak: 3 });
  });

  it('enters only the high scores with statistics off', () => {
    expect(shown(after(NO_RECORDS, { statistics: false }))).toMatchObject({
      scores: { length: 1 },
      statistics: { played: 0, bestMilliseconds: undefined },
    });
  });

  it('knows its place and whether it counted', () => {
    const [first, second] = [ended({ deal: 3, how: 'long' }), ended({ deal: 3 })];
    const records = told(after(NO_RECORDS, {}), endedFact(first, OPTIONS), endedFact(second, OPTIONS));
    expect([first, second].map((each) => [model.placeOf(records, each), wasCounted(records, each)])).toEqual([
      [undefined, true],
      [2, false],
    ]);
  });

  it('is not copied as strict if it was assisted', () => {
    const line = resultLine(ended({ strict: true, assisted: true }), 75, { scheme: 'vscode', extensionId: 'a.b' });
    expect(line).toMatch(/^(?!.*strict).*0:01, assisted /);
  });

  it('is copied with what was used, unless an older release did not count that', () => {
    const attempt = { ...ended({ deal: 2 }), tryNumber: 2, undos: 3 };
    const line = (each) => resultLine(each, 75, { scheme: 'vscode', extensionId: 'a.b' });
    expect(line(attempt)).toContain('#2: won in 75 moves (par 75), 0:01, try 2, 3 undos ');
    expect(line({ ...attempt, tryNumber: 0, undos: 0 })).not.toMatch(/try|undo/);
  });
});

it('the high scores are the ten best deals, and outlast the latest results', () => {
  const early = [{ deal: 1, how: 'close' }, { deal: 2 }, { deal: 3, assisted: true }, { deal: 4, how: 'ahead' }, LOST];
  expect(shown(after(NO_RECORDS, ...early)).scores).toMatchObject([{ deal: '#2' }, { deal: '#1' }, { won: false }]);
  const records = after(NO_RECORDS, ...early, ...times(320, { how: 'long' }));
  expect(shown(records).scores.map(({ moves }) => moves)).toEqual([75, 76, ...Array(8).fill(90)]);
  expect(records.results.length).toBeLessThanOrEqual(311);
});

it('the wins closest to par outlast the latest results too, though their scores are low', () => {
  const early = [
    { deal: 1, how: 'long', par: 88 },
    { deal: 2, how: 'long', par: 95 },
    { deal: 3, assisted: true, par: 75 },
    {},
  ];
  const { closestToPar } = shown(after(NO_RECORDS, ...early, ...times(310, { par: 70 })));
  expect(closestToPar.map(({ moves, par }) => moves - par)).toEqual([0, 2, ...Array(8).fill(5)]);
});

it('each game and size has a strict streak, which only strict games touch', () => {
  const small = valueOf(resized(GAMES.freecell, 8, 2));
  const strict = { strict: true };
  const records = after(
    NO_RECORDS,
    strict,
    LOST,
    strict,
    { ...strict, ...LOST },
    strict,
    { ...strict, rules: small },
    {},
  );
  expect([GAMES.freecell, small].map((rules) => model.strictStreakOf(records, rules))).toEqual([
    { streak: 1, best: 2 },
    { streak: 1, best: 1 },
  ]);
});

it('the win rate is given by day, then by month, and by difficulty', () => {
  const days = after(NO_RECORDS, { date: '2026-11-30', difficulty: 'easy' }, { ...LOST, difficulty: 'hard' }, {});
  expect(shown(days)).toMatchObject({
    periods: [
      { date: '2026-11-30', played: 1, won: 1 },
      { date: TODAY, played: 2, won: 1 },
    ],
    bands: [{ won: 1 }, { played: 0 }, { played: 1, won: 0 }],
  });
  const months = shown(after(days, { date: '2027-01-01' })).periods;
  expect(months.map(({ date, played }) => `${date} ${played}`)).toEqual(['2026-11 1', '2026-12 2', '2027-01 1']);
});

it("the run of daily deals crosses a new year, and today's does not break it while it is open", () => {
  const won = after(NO_RECORDS, { daily: '2026-12-31' }, { daily: '2027-01-01', assisted: true });
  const records = told(won, dealtFact({ ...dealt(9), daily: '2027-01-02' }, '2027-01-02', true));
  const runOn = (today) => model.dailyRun(records, GAMES.freecell, today);
  expect([runOn('2027-01-02'), runOn('2027-01-03')]).toEqual([2, 0]);
  expect(model.isDailyWon(records, GAMES.freecell, '2027-01-02')).toBe(false);
});

describe("the solver's moves", () => {
  const seen = told(NO_RECORDS, seenFact(dealt(3), 400 * DAY));
  const isSeen = (records, now, deal = dealt(3)) => model.wasSolutionSeen(records, deal, now);

  it('make that deal of that game assisted for 24 hours', () => {
    const others = [dealt(4), dealt(3, GAMES.bakers)].map((deal) => isSeen(seen, 400 * DAY, deal));
    expect([isSeen(seen, 401 * DAY - 1), isSeen(seen, 401 * DAY), ...others]).toEqual([true, false, false, false]);
  });

  it('last 24 hours from when the clock is put back, and still do if it is put forward again', () => {
    const checked = { ...seen, sightings: withClockChecked(seen.sightings, 35 * DAY) };
    expect(isSeen(seen, 35 * DAY)).toBe(true);
    expect([35.9, 36, 400.9].map((day) => isSeen(checked, day * DAY))).toEqual([true, false, true]);
  });

  it('are not pushed out by a long demo', () => {
    const demos = Array.from({ length: 500 }, (_, index) => seenFact(dealt(10 + index), 400 * DAY, true));
    const records = told(seen, ...demos);
    expect([isSeen(records, 400 * DAY), records.sightings.length]).toEqual([true, 101]);
  });
});

describe('puzzles and lessons', () => {
  let number = 1_000_000;
  const puzzle = (rating, outcome, fields = {}) => ({
    ...{ kind: 'puzzle', number: (number += 3), rating, outcome, source: 'next', date: TODAY, theme: 'swap' },
    ...fields,
  });
  const run = (count, rating, outcome) => Array.from({ length: count }, () => puzzle(rating, outcome));
  const ratingAfter = (...puzzles) => model.puzzleRating(told(NO_RECORDS, ...puzzles));

  it('the rating moves with each first try, by less once it has settled', () => {
    const firsts = [[], run(1, 1000, 'solved'), run(1, 1000, 'failed'), run(1, 1400, 'solved')];
    expect(firsts.map((tries) => ratingAfter(...tries))).toEqual([1000, 1060, 940, 1110]);
    const settled = told(NO_RECORDS, ...run(10, 1000, 'solved'), ...run(10, 1000, 'failed'));
    const even = puzzle(model.puzzleRating(settled), 'solved');
    const records = told(settled, even);
    expect(model.puzzleRating(records)).toBe(even.rating + 16);
    expect(model.ratingAfter(settled, even.rating, true)).toBe(model.puzzleRating(records));
  });

  it('the rating has a floor, and no ceiling', () => {
    expect(ratingAfter(...run(60, 400, 'failed'))).toBe(400);
    expect(ratingAfter(...run(200, 3200, 'solved'))).toBeGreaterThan(3500);
  });

  it("two machines' ratings merge to the one that is based on more tries", () => {
    const [keen, casual] = [
      told(NO_RECORDS, ...run(5, 1400, 'solved')),
      withFact(NO_RECORDS, puzzle(900, 'failed'), 'b'),
    ];
    const later = withFact(mergeStandings(casual, { ...keen, puzzles: [] }), puzzle(900, 'failed'), 'b');
    for (const merged of [mergeStandings(keen, later), mergeStandings(later, keen)])
      expect(model.puzzleRating(merged)).toBe(model.puzzleRating(keen));
  });

  it('a puzzle counts once, however many have come since', () => {
    const first = puzzle(900, 'failed', { theme: 'dig' });
    const before = told(NO_RECORDS, first, ...run(70, 900, 'solved'), puzzle(900, 'solved', { theme: undefined }));
    expect(told(before, { ...first, outcome: 'solved' })).toEqual(before);
    expect([0, 1].map((step) => model.wasPuzzleTried(before, first.number + step))).toEqual([true, false]);
    expect(recordsView(before, GAMES.freecell, TODAY).puzzles).toMatchObject({
      tried: 72,
      solved: 71,
      themes: [
        { theme: 'dig', tried: 1, solved: 0 },
        { theme: 'swap', tried: 70, solved: 70 },
      ],
    });
  });

  it('a daily puzzle is open, solved or failed by its first try', () => {
    const daily = (date, outcome) => puzzle(900, outcome, { source: 'daily', date });
    const records = told(NO_RECORDS, daily('2026-12-24', 'solved'), daily(TODAY, 'failed'), daily(TODAY, 'solved'));
    const states = ['2026-12-24', TODAY, '2026-12-26'].map((date) => model.dailyPuzzleState(records, date));
    expect(states).toEqual(['solved', 'failed', 'open']);
  });

  it('are reset with the statistics and restored by an import, but lessons are offered only once', () => {
    const facts = [{ kind: 'lessonsOffered' }, { kind: 'lesson', id: 'freeCells' }];
    const records = told(NO_RECORDS, ...facts, puzzle(1000, 'solved', { source: 'daily' }));
    const erased = reset(records, 'statistics');
    const puzzlesOf = (each) => recordsView(each, GAMES.freecell, TODAY).puzzles;
    expect(puzzlesOf(records)).toMatchObject({ rating: 1060, dailyRun: 1, lessonsDone: 1 });
    expect([puzzlesOf(erased), model.wasPuzzleTried(erased, number)]).toEqual([puzzlesOf(NO_RECORDS), false]);
    expect([model.wereLessonsOffered(erased), model.isNewcomer(erased)]).toEqual([true, false]);
    expect(puzzlesOf(imported(erased, records))).toEqual(puzzlesOf(records));
  });
});

describe('a deal that has been won', () => {
  const isWon = (records, deal, daily?) => model.isAlreadyWon(records, GAMES.freecell, dealt(deal).deal.id, daily);
  const shuffled = { deal: 7_000_000_000, shuffled: true };
  const daily = { deal: 900_000_000, daily: TODAY };
  const won = after(NO_RECORDS, { deal: 1, par: 75 }, shuffled, daily);
  const states = (records) => [isWon(records, 1), isWon(records, shuffled.deal), isWon(records, daily.deal, TODAY)];

  it('counts again after Reset Statistics, once, and keeps its medal', () => {
    const erased = reset(won, 'statistics');
    expect([states(reset(won, 'scores')), states(erased)]).toEqual([Array(3).fill(true), Array(3).fill(false)]);
    expect(shown(erased).classic).toBe('5');
    const again = after(erased, { deal: 1 }, shuffled, daily, ...times(300, LOST), shuffled);
    expect([figures(again).won, shown(again).dailies]).toEqual([3, { [TODAY]: 'won' }]);
  });

  it('counts again when that reset was made on another machine, until an import undoes it', () => {
    const erased = withSynced(won, reset(withSynced(NO_RECORDS, won), 'statistics'));
    expect(states(erased)).toEqual(Array(3).fill(false));
    expect(imported(erased, won).deals).toEqual(won.deals);
  });

  it('does not count on another machine, where giving it up ends no streak', () => {
    const first = after(NO_RECORDS, ...Array.from({ length: 100 }, (_, index) => ({ deal: index + 1 })));
    const second = after(withSynced(NO_RECORDS, { ...first, results: [] }), { deal: 50, writer: 'b', ...LOST });
    expect(figures(second)).toMatchObject({ played: 100, streak: 100 });
    expect(model.nextUnwonNumber(second, GAMES.freecell, 0)).toBe(101);
    expect(packStandings(first).counts['freecell deals']).toEqual({ all: '100b' });
  });
});

describe('a reset', () => {
  const played = after(NO_RECORDS, { daily: '2026-12-24', par: 75 }, LOST, { strict: true });

  it('erases only its own part', () => {
    expect(shown(reset(played, 'scores'))).toEqual({ ...shown(played), scores: [], closestToPar: [] });
    const { scores, closestToPar, classic } = shown(played);
    expect(shown(reset(played, 'statistics'))).toEqual({ ...shown(NO_RECORDS), scores, closestToPar, classic });
  });

  it("lets an earlier day's daily deal be marked again", () => {
    const again = after(reset(played, 'statistics'), { daily: '2026-12-24' });
    expect(shown(again).dailies).toEqual({ '2026-12-24': 'won' });
  });

  it('leaves what another machine played that it had not seen, though better results had hidden it', () => {
    const first = after(NO_RECORDS, ...times(12, { writer: 'b' }));
    const slow = { writer: 'b', how: 'long', milliseconds: 9000 } as const;
    const other = after(first, { ...LOST, writer: 'b' }, slow, slow, { ...LOST, writer: 'b' }, slow);
    const merged = mergeStandings(other, reset(reset(first, 'scores'), 'statistics'));
    expect(shown(merged)).toMatchObject({
      scores: [{ moves: 90 }, { moves: 90 }, { moves: 90 }],
      statistics: { played: 5, won: 3, streak: 1, bestStreak: 2, bestMilliseconds: 9000 },
    });
  });
});

describe('an import', () => {
  const erasedAll = (records) => told(reset(reset(records, 'scores'), 'statistics'), { kind: 'dealsCleared' });
  const played = after(NO_RECORDS, { deal: 1, daily: TODAY, par: 75 }, LOST, { deal: 2 }, { deal: 3 });

  it('restores what a reset erased, each time, and adds nothing twice', () => {
    const restored = imported(erasedAll(imported(erasedAll(played), played)), played);
    expect(shown(restored)).toEqual(shown(played));
    expect(imported(restored, played)).toEqual(restored);
  });

  it("does not bring another profile's reset with it", () => {
    const other = after(erasedAll(imported(NO_RECORDS, played)), { writer: 'b', deal: 7 });
    expect(shown(imported(played, other))).toMatchObject({
      scores: { length: 4 },
      statistics: { played: 5 },
      dailies: { [TODAY]: 'par' },
    });
  });

  it('does not revive a streak that has ended since', () => {
    const restored = imported(after(erasedAll(played), LOST), played);
    expect(figures(restored)).toMatchObject({ played: 5, streak: 0, bestStreak: 2 });
  });
});

describe('merging', () => {
  it('keeps a long run that another machine lost before', () => {
    const lost = after(NO_RECORDS, { ...LOST, writer: 'b' });
    const run = after(mergeStandings(after(NO_RECORDS, ...times(20)), lost), ...times(20));
    expect(figures(run).streak).toBe(40);
    expect(figures(mergeStandings(run, after(run, { ...LOST, writer: 'b' })))).toMatchObject({
      streak: 0,
      bestStreak: 40,
    });
  });

  it('depends on neither order nor repetition', () => {
    const step = fc.tuple(fc.nat(2), fc.constantFrom('perfect', 'long', 'lost', 'scores', 'statistics', 0, 1, 2));
    fc.assert(
      fc.property(fc.array(step, { maxLength: 25, size: 'max' }), (steps) => {
        const machines = [NO_RECORDS, NO_RECORDS, NO_RECORDS];
        for (const [at, what] of steps)
          if (typeof what === 'number') machines[at] = mergeStandings(machines[at], machines[what]);
          else if (what === 'scores' || what === 'statistics') machines[at] = reset(machines[at], what);
          else machines[at] = after(machines[at], { how: what, writer: `w${at}`, daily: TODAY });
        const merged = (...order) =>
          packStandings(order.map((at) => machines[at]).reduce(mergeStandings, NO_STANDINGS));
        expect(merged(2, 0, 1, 0)).toEqual(merged(0, 1, 2));
      }),
      { numRuns: runs(50) },
    );
  });
});

describe('previous deals', () => {
  const full = fullDeals();
  const search = dealSearch(full, TODAY);
  const numbers = (found) => found.map(({ id }) => id.value);

  it('lose the one played longest ago past 32,000, whatever the clock says', () => {
    const records = told(full, dealtFact(dealt(1), '2001-01-01', true), dealtFact(dealt(40_000), '2001-01-01', true));
    const all = numbers(dealSearch(records, TODAY)('', Infinity));
    expect([all.length, ...all.slice(0, 3), all.at(-1)]).toEqual([32_000, 40_000, 1, 32_000, 3]);
  });

  it.each(['1', '#1', ' deal 1 '])('give the oldest of 32,000 first for "%s"', (query) => {
    expect(numbers(search(query, 3))[0]).toBe(1);
  });

  it('of one day are listed as they were played, whatever their games', () => {
    const { bakers } = GAMES;
    const records = after(NO_RECORDS, { deal: 1 }, { deal: 2, rules: bakers }, { deal: 3 }, { deal: 4, rules: bakers });
    const listed = (each) => numbers(dealSearch(each, TODAY)('', 9));
    expect([listed(records), listed(after(records, { deal: 1 }))]).toEqual([
      [4, 3, 2, 1],
      [1, 4, 3, 2],
    ]);
  });

  it('are found by game, date and medal, in any case and order', () => {
    const records = after(NO_RECORDS, { deal: 1, par: 75 }, { deal: 2, rules: GAMES.bakers }, { deal: 3, ...LOST });
    const find = (query) => numbers(dealSearch(records, TODAY)(query, 9));
    expect([find('PAR 2026-12'), find('baker’s'), find('gïven')]).toEqual([[1], [2], [3]]);
  });
});
