import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../../src/engine/rules';
import * as model from '../../../src/extension/model/records';
import { rowCount } from '../../../src/extension/model/records/dealRows';
import { formatExchange, parseExchange } from '../../../src/extension/storage/records';
import { packRecords, unpackRecords } from '../../../src/extension/storage/records/packed';
import { Salvage } from '../../../src/extension/storage/records/salvage';
import { fullDeals } from '../../../tools/bench/fullDeals';
import { errorOf, valueOf } from '../../engine/support';
import { numbered } from '../world';
import { ENDINGS, NOON, type Played, TODAY, ended, filed, momentAt, shown } from './support';

const { NO_RECORDS, mergeRecords, withDeal, withImported, withPar, withReset, dealFacts, dealSearch } = model;
const DAY = 86_400_000;

const inTurn = (games: Partial<Played>[], start = NO_RECORDS, from = NOON) =>
  games.reduce(
    (records, game, index) => filed(records, { id: `g${from}${index}`, at: from + index, how: 'perfect', ...game }),
    start,
  );

const anyGame = fc.record({
  how: fc.constantFrom(...ENDINGS),
  deal: fc.integer({ min: 1, max: 14 }),
  rules: fc.constantFrom(GAMES.freecell, GAMES.freecell, GAMES.seahaven),
  assisted: fc.constantFrom(false, false, true),
  daily: fc.constantFrom(undefined, '2026-12-24', '2027-01-02'),
  milliseconds: fc.nat(9999),
  par: fc.constantFrom(undefined, 70, 75),
});

/** Three windows, two of them on one machine, that play, reset and hear from each other in any order. */
const anyThree = fc
  .array(
    fc.tuple(
      fc.nat(2),
      fc.oneof({ weight: 12, arbitrary: anyGame }, fc.constantFrom('scores', 'statistics', 'deals'), {
        weight: 2,
        arbitrary: fc.nat(2),
      }),
      fc.nat(40),
    ),
    { maxLength: 90, size: 'max' },
  )
  .map((steps) => {
    const windows = [NO_RECORDS, NO_RECORDS, NO_RECORDS];
    steps.forEach(([index, step, attempt], turn) => {
      const [records, at, machine] = [windows[index], NOON + (turn * DAY) / 8, index === 2 ? 'b' : 'a'];
      if (typeof step === 'number') windows[index] = mergeRecords(records, windows[step]);
      else if (typeof step === 'string') windows[index] = withReset(records, step, momentAt(at));
      else windows[index] = filed(records, { ...step, id: machine + attempt, at, machine });
    });
    return windows;
  });

describe('merging', () => {
  it('is commutative, associative and idempotent', () => {
    fc.assert(
      fc.property(anyThree, ([a, b, c]) => {
        expect(mergeRecords(a, b)).toEqual(mergeRecords(b, a));
        expect(mergeRecords(mergeRecords(a, b), c)).toEqual(mergeRecords(a, mergeRecords(b, c)));
        const both = mergeRecords(a, b);
        for (const again of [a, b, structuredClone(both)]) expect(mergeRecords(both, again)).toBe(both);
      }),
      { numRuns: 40 },
    );
  });

  it('gives two machines the totals of all their games', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(anyGame, fc.boolean()), { maxLength: 80, size: 'max' }), (games) => {
        const timed = games.map(([game, isFirst], index) => ({
          ...game,
          id: `g${index}`,
          at: NOON + index,
          machine: isFirst ? 'a' : 'b',
        }));
        const [a, b] = ['a', 'b'].map((machine) => inTurn(timed.filter((game) => game.machine === machine)));
        const [{ statistics, scores }, alone] = [
          shown(mergeRecords(a, b)),
          shown(inTurn(timed.map((game) => ({ ...game, machine: 'a' })))),
        ];
        const own = timed.filter(({ rules }) => rules === GAMES.freecell);
        expect(statistics).toMatchObject({
          played: own.length,
          won: own.filter((game) => ended(game).ending.won).length,
        });
        expect([scores, statistics.bestMilliseconds]).toEqual([alone.scores, alone.statistics.bestMilliseconds]);
        expect(statistics.streak).toBeLessThanOrEqual(alone.statistics.streak);
      }),
      { numRuns: 40 },
    );
  });

  it('runs a streak across machines, and lets either end it', () => {
    const first = inTurn(Array(30).fill({}));
    const both = mergeRecords(first, inTurn([{ machine: 'b' }], NO_RECORDS, NOON + 100));
    expect(shown(both).statistics).toMatchObject({ streak: 31, bestStreak: 31 });
    const lost = inTurn([{ machine: 'b', how: 'behind' }, { machine: 'b' }], NO_RECORDS, NOON + 200);
    expect(shown(mergeRecords(both, lost)).statistics).toMatchObject({ streak: 1, bestStreak: 31 });
  });

  it('does not bring back what was reset, and keeps what another machine played afterwards', () => {
    const old = inTurn(Array(20).fill({ daily: TODAY }));
    const reset = (['scores', 'statistics', 'deals'] as const).reduce(
      (records, part) => withReset(records, part, momentAt(NOON + DAY)),
      old,
    );
    expect(shown(withImported(reset, old))).toEqual(shown(NO_RECORDS));
    expect(shown(inTurn(Array(20).fill({ daily: TODAY }), reset))).toEqual(shown(NO_RECORDS));
    const later = inTurn([{ machine: 'b', deal: 3, how: 'long' }], old, NOON + 3 * DAY);
    expect(shown(withImported(reset, later))).toMatchObject({
      scores: [{ deal: '#3' }],
      statistics: { played: 1 },
      classic: '002',
    });
  });
});

describe('what counts', () => {
  it("is the ten best deals, each with that deal's best", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.integer({ min: 1, max: 15 }), fc.nat(2)), { size: 'medium' }), (games) => {
        const { scores } = shown(inTurn(games.map(([deal, how]) => ({ deal, how: ENDINGS[how] }))));
        const fewest = [...new Set(games.map(([deal]) => deal))].map((deal) =>
          Math.min(...games.filter(([each]) => each === deal).map(([, how]) => [75, 76, 90][how])),
        );
        expect(scores.map(({ moves }) => moves)).toEqual(fewest.sort((first, second) => first - second).slice(0, 10));
      }),
      { numRuns: 40 },
    );
  });

  it('is a game given up only with a positive score, and marked', () => {
    const { scores } = shown(inTurn([{ how: 'behind', deal: 1 }, { how: 'ahead' }]));
    expect(scores).toMatchObject([{ deal: '#2', score: 99, won: false }]);
  });

  it.each([0, 30])('lets any loss end a streak, and no assisted win touch it, after %i more games', (more) => {
    const games = [
      { milliseconds: 90 },
      { milliseconds: 70 },
      { assisted: true, milliseconds: 1 },
      {},
      { how: 'behind', assisted: true },
      {},
    ];
    const { statistics } = shown(inTurn([...games, ...Array(more).fill({ assisted: true })]));
    expect(statistics).toMatchObject({
      played: 6 + more,
      won: 5 + more,
      streak: 1,
      bestStreak: 3,
      bestMilliseconds: 70,
    });
  });

  it.each([0, 30])('is one result an attempt, however late its win comes: after %i games', (between) => {
    const others = Array(between).fill({ how: 'behind' });
    const endings = [
      { id: 'x', how: 'behind' },
      ...others,
      { id: 'x', how: 'long' },
      ...others,
      { id: 'x' },
      { id: 'x', how: 'ahead' },
    ];
    expect(shown(inTurn(endings))).toMatchObject({
      scores: [{ moves: 75 }],
      statistics: { played: 1 + 2 * between, won: 1 },
    });
  });

  it('is nothing twice, although it has left the history', () => {
    const records = inTurn(Array(400).fill({}));
    expect(inTurn(Array(400).fill({}), records)).toBe(records);
  });

  it('charts a win once its par is known', () => {
    const game = { id: 'x', at: NOON, how: 'long' } as const;
    expect(shown(filed(filed(NO_RECORDS, game), { ...game, par: 75 }))).toMatchObject({
      wins: [{ overPar: 15, date: TODAY }],
      statistics: { played: 1 },
    });
  });
});

describe('a deal', () => {
  const facts = (records) => dealFacts(records, GAMES.freecell, numbered(2).deal.id);

  it.each([
    ['perfect', 'par'],
    ['close', 'close'],
    ['long', 'won'],
    ['ahead', undefined],
  ] as const)('ended %s has the medal %s', (how, medal) => {
    expect(facts(inTurn([{ how, par: 75 }])).medal).toBe(medal);
  });

  it('keeps its fewest moves and its best par, with the proof', () => {
    const proved = withPar(inTurn([{ how: 'close' }, { how: 'long' }]), numbered(2), { moves: 75, lowerBound: 75 });
    expect(facts(withPar(proved, numbered(2), { moves: 77, lowerBound: 60 }))).toEqual({
      bestMoves: 76,
      medal: 'close',
      par: { moves: 75, lowerBound: 75 },
    });
  });

  it('counts toward the daily streak, which today does not break', () => {
    const days = ['2026-11-30', '2026-12-22', '2026-12-23', '2026-12-24'].map((daily) => ({ daily, par: 75 }));
    expect(shown(inTurn(days))).toMatchObject({ dailyStreak: 3, dailies: { '2026-12': '444'.padStart(24, '0') } });
  });

  it('is skipped by the next unwon number once it is won', () => {
    expect(
      model.nextUnwonNumber(inTurn([{ deal: 2 }, { deal: 3 }, { deal: 4, how: 'ahead' }]), GAMES.freecell, 1),
    ).toBe(4);
  });
});

describe('the previous deals', () => {
  const found = (records, query) =>
    dealSearch(records, TODAY)(query, 3).map(({ id, summary }) => `${id.value} ${summary}`);

  it('drop the oldest of 32,000, and list the newest first', () => {
    const records = [40_000, 5, 50_000].reduce(
      (sum, deal) => withDeal(sum, numbered(deal), momentAt(NOON)),
      fullDeals(),
    );
    expect(rowCount(records.deals.rows.freecell)).toBe(32_000);
    expect(found(records, '').map(parseFloat)).toEqual([50_000, 5, 40_000]);
    expect([1, 2, 3].map((deal) => found(records, `#${deal}`).map(parseFloat).includes(deal))).toEqual([
      false,
      false,
      true,
    ]);
  });

  it.each(['1', '#1', ' deal 1 '])('give the oldest of 32,000 first for "%s"', (query) => {
    expect(found(fullDeals(), query)[0]).toBe('1 FreeCell · 2020-01-01 · unfinished');
  });

  it('are found by game, date, medal and daily, in any case and order', () => {
    const records = inTurn([
      { deal: 194242377, daily: TODAY, par: 75 },
      { rules: GAMES.bakers, how: 'ahead' },
    ]);
    expect(found(records, 'PAR daily')).toEqual([`194242377 FreeCell · ${TODAY} · won in 75, at par · daily ${TODAY}`]);
    expect(found(records, 'up baker’s 12-25')).toEqual([`2 Baker's Game · ${TODAY} · given up`]);
  });
});

describe('the records as text', () => {
  it('read back whole, from storage and from an export', () => {
    fc.assert(
      fc.property(anyThree, ([records]) => {
        const salvage = new Salvage();
        const stored = unpackRecords(JSON.parse(JSON.stringify(packRecords(records))), salvage);
        const exported = valueOf(parseExchange(formatExchange({ records, bestWins: [] }))).records;
        expect([stored, exported, salvage.isDamaged]).toEqual([records, records, false]);
        for (const copy of [stored, exported]) expect(withImported(records, copy)).toBe(records);
      }),
      { numRuns: 40 },
    );
  });

  const win = { id: 'x', at: NOON, how: 'perfect' } as const;
  const text = formatExchange({ records: filed(NO_RECORDS, win), bestWins: [ended(win)] });

  it('carry the best lines', () => {
    expect(valueOf(parseExchange(text)).bestWins).toEqual([ended(win)]);
  });

  it.each([
    [text.slice(0, 300), 'It is not JSON, or it has been cut short'],
    ['{"name": "freecell"}', 'It does not hold FreeCell records'],
    [text.replace('"version": 2', '"version": 3'), 'It is from a newer version'],
    [text.replace('"score": 14125', '"score": "many"'), 'It is damaged at scores.0.score'],
    [text.replace('"turns": "1F', '"turns": "2F'), 'It is damaged at bestWins.0: The moves do not play'],
  ])('are refused with the cause (%#)', (damaged, cause) => {
    expect(errorOf(parseExchange(damaged))).toContain(cause);
  });
});
