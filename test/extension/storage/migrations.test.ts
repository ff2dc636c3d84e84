// A fixture is what a release's own code stored, with what that code showed of it. Never edit one.
// stored-1*: commit f88466b. stored-2: commit 6515c60, on a profile that began as stored-1 and synced with a laptop.
// stored-3: commit 68bd006, which also accepted the damaged exports that made its `poisoned` profiles.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { formatDealId, parseDealId } from '../../../src/engine/deal';
import { GAMES } from '../../../src/engine/rules';
import {
  dailyDateOf,
  dealSearch,
  findDeal,
  isAlreadyWon,
  recordsView,
  wasPuzzleTried,
  wasSolutionSeen,
} from '../../../src/extension/model/records';
import stored1 from '../../fixtures/stored-1.json';
import { valueOf } from '../../engine/support';
import { OPTIONS, TODAY, dealt, ended, shown } from '../records/support';
import { NO_TROUBLE, bestWins, imported, notesOf, open, syncedOf } from './support';

const unzipped = (name) => JSON.parse(brotliDecompressSync(readFileSync(`test/fixtures/${name}.json.br`)).toString());
const sha256 = (lines) =>
  createHash('sha256')
    .update([...lines].sort().join('\n'))
    .digest('hex');
const LAST_DAY = '2027-12-31';
const OLD_MARKS = ['none', 'played', 'won', 'close', 'par'];
const listing = (records) => dealSearch(records, LAST_DAY)('', Infinity);
const lines = (records) => listing(records).map(({ id, summary }) => `${formatDealId(id)} ${summary}`);

/** Opens old stores, lets them be rewritten, and opens what was written. */
async function upgraded(stores, writer?) {
  const first = await open(stores, writer);
  await first.rest();
  const next = await first.restarted();
  expect([next.globalState.get('records').version, first.trouble, next.trouble]).toMatchObject([
    4,
    NO_TROUBLE,
    NO_TROUBLE,
  ]);
  return next;
}

/** All that version 2 showed, but its median, which was wrong, and its map's mark for an assisted win. */
function expectShown(records, games) {
  const found = recordsView(records, GAMES.freecell, '2027-01-15').games;
  expect(found).toMatchObject(
    games.map(({ name, scores, wins, dailyStreak, statistics }) => {
      const figures = Object.entries(statistics).filter(([figure]) => figure !== 'typicalMilliseconds');
      return { name, scores, wins, dailyStreak, statistics: Object.fromEntries(figures) };
    }),
  );
  for (const [index, { dailies, classic }] of games.entries()) {
    const days = Object.entries(dailies).flatMap(([month, marks]) =>
      [...marks].map((mark, day) => [`${month}-${String(day + 1).padStart(2, '0')}`, OLD_MARKS[mark]]),
    );
    expect(found[index].dailies).toEqual(Object.fromEntries(days.filter(([, mark]) => mark !== 'none')));
    expect(found[index].classic.replace(/[2-5]/g, (mark) => String(mark - 1))).toBe(classic);
  }
}

describe('version 1', () => {
  it('opens with its game, its par and its last win', async () => {
    const window = await upgraded(stored1);
    expect(window.current).toMatchObject({ id: 'j7m8b3z7k', game: { cursor: 2, tip: 3 }, touched: true, tryNumber: 0 });
    expect(await window.store.par(dealt(1))).toMatchObject({ lowerBound: 78 });
    expect(await window.store.games.latest(9)).toMatchObject([
      { deal: { id: { kind: 'board' } }, ending: { node: 75 } },
    ]);
    expect(window.page().statistics).toMatchObject({ played: 3, won: 2, streak: 1 });
    expect((await window.restarted({ workspaceState: {} })).waiting).toEqual([window.current]);
    expect((await open({ globalState: stored1.globalState })).waiting).toMatchObject([{ id: 'j7m8b3z7k' }]);
  });

  it('comes through whole at full size', async () => {
    const old = unzipped('stored-1-full');
    const { store, current } = await upgraded({
      globalState: { records: old.records },
      workspaceState: { game: old.game },
    });
    for (const rules of [GAMES.freecell, GAMES.bakers]) {
      const { scores, statistics } = old.records.standings[rules.name];
      const { overPar, ...totals } = statistics;
      const page = shown(store.records, rules);
      expect(page.scores).toMatchObject(scores.map(({ deal, score, moves, date }) => ({ deal, score, moves, date })));
      expect([page.statistics, page.wins.map((win) => win.overPar)]).toMatchObject([totals, overPar]);
    }
    const deals = listing(store.records).map(({ id, rules, summary }) => {
      const [, date, outcome] = summary.split(' · ');
      return [id.kind, id.value, rules.name, date, outcome.replace(/ in \d+.*/, '')].join();
    });
    expect([deals.length, sha256(deals)]).toEqual([old.listing.length, old.listing.sha256]);
    const newest = old.listing.newest.filter((deal) => deal.includes('freecell'));
    expect(deals.filter((deal) => deal.includes('freecell')).slice(0, newest.length)).toEqual(newest);
    for (const [deal] of old.records.boards)
      expect(findDeal(store.records, GAMES.freecell, valueOf(parseDealId(deal)))).toBeDefined();
    expect(current.game).toMatchObject({ cursor: 2, tip: 3 });
  });
});

describe('version 2', () => {
  const { desktop, laptop, unrecorded, exported, early, reset, full } = unzipped('stored-2');
  const synced = ({ globalState }) =>
    Object.fromEntries(Object.entries(globalState.values).filter(([key]) => key !== 'records'));

  it.each([
    ['a profile', desktop],
    ['the machine that it synced with', laptop],
    ['a profile that was reset', reset],
  ])('%s shows what it showed', async (_, old) => {
    const { store, globalState } = await upgraded(old);
    expectShown(store.records, old.shown.games);
    expect(lines(store.records).sort()).toEqual([...old.shown.deals].sort());
    expect(Object.keys(globalState.values).join()).toMatch(/^records,sync\d+$/);
  });

  it('comes through whole at full size', async () => {
    const { store } = await upgraded(full);
    expectShown(store.records, full.games);
    expect(sha256(lines(store.records))).toBe(full.dealsHash);
  });

  it('keeps its games under way, its finished games and its pars', async () => {
    const { store, current, waiting } = await upgraded(desktop);
    expect(current.game).toMatchObject({ turns: { length: 4 }, cursor: 2, tip: 4 });
    expect(waiting.map(({ deal }) => deal.id.value).sort()).toEqual([1, 5, 617]);
    store.finish(ended({ id: 'new', deal: 2, how: 'long' }), OPTIONS);
    await store.settled();
    expect((await store.games.latest(9)).map(({ id }) => id)).toEqual(['new', 'w1x1', '29mqsvyby8']);
    expect((await bestWins(store)).map(({ ending }) => ending.node)).toEqual([75, 75]);
    expect((await store.par(dealt(617))).line.length).toBeGreaterThan(52);
  });

  it('records, once, a win that had reached only its file', async () => {
    const window = await upgraded({ ...desktop, files: unrecorded });
    expect(window.files.names('attempts')).toEqual([]);
    expect(await window.store.games.latest(9)).toMatchObject([{ id: 'w4x1' }]);
    expect(window.store.records.results.filter(({ writer }) => writer === 'home')).toMatchObject([
      { deal: '#1', outcome: 'won' },
    ]);
  });

  it('counts nothing twice when both machines upgrade and sync', async () => {
    const first = await upgraded(desktop, 'one');
    const second = await upgraded(laptop, 'other');
    const merged = await first.restarted({ globalState: { ...first.globalState.values, ...synced(second) } });
    expectShown(merged.store.records, desktop.shown.games);
  });

  it('gives a new machine what Settings Sync had brought', async () => {
    const { machine2, machine5 } = desktop.globalState;
    const { page } = await upgraded({ globalState: { machine2, machine5 } });
    const { played, won, streak, bestStreak } = desktop.shown.games[0].statistics;
    expect(page()).toMatchObject({
      statistics: { played, won, streak, bestStreak },
      scores: desktop.shown.games[0].scores,
    });
  });

  it('has exports that import whole, and add nothing to the profile that they came from', async () => {
    const { store } = await open();
    expect((await imported(store, exported)).value).toMatchObject({ games: 49, bestWins: 2 });
    expectShown(store.records, desktop.shown.games);
    expect(lines(store.records).sort()).toEqual([...desktop.shown.deals].sort());
    const own = await upgraded(desktop);
    for (const file of [exported, early.file])
      expect((await imported(own.store, file)).value).toMatchObject({ games: 0, scores: 0 });
    expectShown(own.store.records, desktop.shown.games);
  });

  it('has exports that restore what it had reset', async () => {
    const { store, page } = await upgraded(reset);
    await imported(store, early.file);
    expect(page().statistics.played).toBe(
      reset.shown.games[0].statistics.played + early.shown.games[0].statistics.played,
    );
  });
});

describe('version 3', () => {
  const { desktop, laptop, exported, reset, behind, eighty, poisoned, full } = unzipped('stored-3');
  const isWon = ({ records }, deal) => isAlreadyWon(records, GAMES.freecell, dealt(deal).deal.id);

  function expectSame(records, { games, puzzles, deals }) {
    const { levels, dailyRun, lessonsDone } = puzzles;
    const [tried, solved] = ['tried', 'solved'].map((tally) => levels.reduce((sum, level) => sum + level[tally], 0));
    const found = recordsView(records, GAMES.freecell, TODAY);
    expect(found).toMatchObject({ games, puzzles: { tried, solved, dailyRun, lessonsDone, themes: [] } });
    expect(found.games.map(({ dailies }) => dailies)).toEqual(games.map(({ dailies }) => dailies));
    expect(lines(records)).toEqual(deals);
  }

  it.each([
    ['a profile', desktop],
    ['the machine that it synced with', laptop],
    ['a profile that was reset', reset],
  ])('%s shows what it showed', async (_, old) => {
    const window = await upgraded(old);
    expectSame(window.store.records, old.shown);
    expect(syncedOf(window)).toMatchObject([[expect.any(String), { version: 4 }]]);
  });

  it('applies a reset, an import and a puzzle that only its journal has', async () => {
    const { store } = await upgraded(behind);
    expectSame(store.records, behind.shown);
  });

  it('comes through whole at full size', async () => {
    expect(sha256(lines((await open(full)).store.records))).toBe(full.dealsHash);
  });

  it('keeps its games, its notes, its pars and what was seen', async () => {
    const { store, current, waiting, clock } = await upgraded(desktop);
    expect(current).toMatchObject({ game: { cursor: 2, tip: 3 }, waiting: 'waits', challenge: { moves: 90 } });
    expect(waiting).toMatchObject([{ id: 'waits' }, { id: 'strictOne', strict: true }]);
    const finished = await store.games.latest(99);
    expect(finished.map(({ id }) => id)).toEqual(['baker', 'pasted', 'best', 'hinted', 'hopeless', 'gaveUp']);
    expect(finished.filter(({ isUnwinnable }) => isUnwinnable)).toMatchObject([{ id: 'hopeless' }]);
    expect([await notesOf(store, 'best'), await store.par(dealt(2))]).toMatchObject([
      ['good move', 'kept'],
      { lowerBound: 75 },
    ]);
    expect(wasSolutionSeen(store.records, dealt(9), clock.time)).toBe(true);
  });

  it('turns its puzzles into a rating, and remembers them as tried', async () => {
    const { records } = (await upgraded(desktop)).store;
    expect(recordsView(records, GAMES.freecell, TODAY).puzzles.rating).toBe(1205);
    expect([7, 8, 9].map((number) => wasPuzzleTried(records, number))).toEqual([true, true, false]);
  });

  it('sends its won deals to other machines, but not those from before a reset', async () => {
    const away = await open({ globalState: Object.fromEntries(syncedOf(await upgraded(desktop))) }, 'away');
    expect([1, 2, 617].map((deal) => isWon(away.store, deal))).toEqual([true, true, false]);
    const { store } = await upgraded(reset);
    expect([1, 2].map((deal) => isWon(store, deal))).toEqual([true, false]);
  });

  it('counts nothing twice when a machine that has upgraded gets the key of one that has not', async () => {
    const first = await upgraded(desktop);
    const { records, ...keys } = laptop.globalState;
    const merged = await first.restarted({ globalState: { ...first.globalState.values, ...keys } });
    expect([records.version, merged.store.records]).toEqual([3, first.store.records]);
  });

  it('has exports that import whole, and bring no older note back', async () => {
    const { store } = await open();
    expect((await imported(store, exported)).value).toMatchObject({ games: 10, bestWins: 1, reviews: 1 });
    expectSame(store.records, desktop.shown);
    expect(await notesOf(store, 'best')).toEqual(['bad move', 'kept']);
    const own = await upgraded(desktop);
    expect((await imported(own.store, exported)).value.isAnything).toBe(false);
    expect(await notesOf(own.store, 'best')).toEqual(['good move', 'kept']);
  });

  it.each([
    ['scrambled', 'scrambled'],
    ['gone', undefined],
  ])('whose records are %s is rebuilt from all 80 of its games', async (_, records) => {
    const window = await open({ globalState: { records }, files: eighty.files }, 'desk');
    await window.rest();
    const next = await window.restarted();
    expect([next.page(), lines(next.store.records)]).toMatchObject([eighty.shown.games[0], eighty.shown.deals]);
  });

  it.each(Object.keys(poisoned))('that imported a damaged %s heals', async (name) => {
    const window = await open(poisoned[name], 'desk');
    window.store.finish(ended({ deal: 78 }), OPTIONS);
    await window.rest();
    const { store, page, trouble } = await window.restarted();
    expect(page().scores.map(({ deal }) => deal)).toEqual(expect.arrayContaining(['#2', '#77', '#78']));
    expect(dailyDateOf(store.records, GAMES.freecell, dealt(1).deal.id, TODAY)).toBeUndefined();
    expect((await store.games.forDeal(GAMES.freecell, dealt(2).deal.id))[0].ending.node).toBe(75);
    expect(trouble).toMatchObject(NO_TROUBLE);
  });
});
