// A fixture is what a release's own code stored, with what that code showed of it. Never edit one.
// stored-1*: commit f88466b. stored-2: commit 6515c60, on a profile that began as stored-1 and synced with a laptop.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { formatDealId, parseDealId } from '../../../src/engine/deal';
import { GAMES } from '../../../src/engine/rules';
import { dealSearch, findDeal, recordsView } from '../../../src/extension/model/records';
import stored1 from '../../fixtures/stored-1.json';
import { valueOf } from '../../engine/support';
import { OPTIONS, dealt, ended, shown } from '../records/support';
import { NO_TROUBLE, bestWins, imported, open } from './support';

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
