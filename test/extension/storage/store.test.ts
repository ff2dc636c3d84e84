// A game or a result is never lost, and nothing grows without limit.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boardDeal } from '../../../src/engine/deal';
import { goTo, newGame, play, positionOf, withNote } from '../../../src/engine/game';
import { GAMES, GAME_NAMES } from '../../../src/engine/rules';
import {
  NO_RECORDS,
  dealSearch,
  dealtFact,
  recordsView,
  seenFact,
  wasSolutionSeen,
} from '../../../src/extension/model/records';
import { withFact } from '../../../src/extension/model/records/apply';
import { dateOf, dayOf } from '../../../src/extension/model/records/days';
import { loadAttempt, saveAttempt } from '../../../src/extension/storage/formats/savedAttempt';
import { GameFiles } from '../../../src/extension/storage/gameFiles';
import { fullDeals, storedRecords } from '../../../tools/bench/fullDeals';
import { anyGame, legalActions, valueOf } from '../../engine/support';
import { TestFiles, settle } from '../doubles';
import { OPTIONS, TODAY, after, dealt, ended, underWay } from '../records/support';
import { NO_TROUBLE, PAR, bestWins, open, syncedOf, veteran } from './support';
import { runs } from '../../seed';

describe('an attempt under way', () => {
  it('is loaded as it was saved, with its redo, branches and notes', () => {
    const fields = { strict: true, hints: 2, waiting: 'b', challenge: { moves: 80, milliseconds: 9000 } };
    fc.assert(
      fc.property(anyGame, fc.nat(), fc.string(), ({ deal, game: line }, undone, note) => {
        const fork = goTo(line, undone % (line.cursor + 1));
        const action = legalActions(line.rules, positionOf(fork)).at(-1);
        const tree = action ? valueOf(play(fork, action, 'safe')) : fork;
        const attempt = underWay('1A', { ...fields, deal, game: goTo(withNote(tree, tree.cursor, note), fork.cursor) });
        expect(loadAttempt(JSON.parse(JSON.stringify(saveAttempt(attempt))))).toEqual({
          value: attempt,
          state: 'whole',
        });
      }),
      { numRuns: runs(10) },
    );
  });

  it('waits once it is replaced, also a strict one with no move, but an untouched one does not', async () => {
    const window = await open();
    const strict = { ...underWay('1A'), ...dealt(3), touched: false, strict: true };
    const games = [underWay('1A'), strict, { ...strict, id: 'plain', strict: false }, underWay('2A')];
    for (const attempt of games) window.store.save(attempt);
    expect((await window.store.load()).waiting).toHaveLength(2);
    await window.rest();
    const { current, waiting } = await window.restarted();
    expect([current, ...waiting]).toEqual([games[3], games[0], games[1]]);
  });

  it("keeps both windows' moves in one file, at the later revision whatever the clock says", async () => {
    const first = await open();
    const second = await first.another();
    first.store.save(underWay('1A 2B 3C', { id: 'x', playedAt: 5 }));
    second.store.save(underWay('1A 4B', { id: 'x', playedAt: 9e12 }));
    await first.rest();
    const third = await first.another();
    expect(third.current.game).toMatchObject({ turns: { length: 4 }, cursor: 3 });
    third.store.save(underWay('1A 2B 3C 4D', { id: 'x' }));
    await third.rest();
    expect(third.files.names('attempts')).toHaveLength(1);
    expect((await third.restarted({ workspaceState: {} })).waiting[0].game.turns).toHaveLength(5);
  });

  it('that is dropped does not come back while its file is still being removed', async () => {
    const window = await open();
    for (const id of ['dropped', 'next']) window.store.save(underWay('1A', { id }));
    await window.rest();
    window.files.remove = () => new Promise(() => undefined);
    window.store.drop('dropped');
    expect((await window.store.load()).waiting).toEqual([]);
  });

  it('comes back as ended in a workspace that missed its end', async () => {
    const first = await open();
    first.store.save(underWay('1F', { id: 'x' }));
    await first.rest();
    const workspaceState = first.workspaceState.values;
    first.store.finish(ended({ id: 'x', deal: 2 }), OPTIONS);
    await first.rest();
    expect(await first.restarted({ workspaceState })).toMatchObject({
      current: { ending: { won: true } },
      waiting: [],
    });
    expect(first.files.names('attempts')).toEqual([]);
  });

  it('comes back as ended although the records have forgotten its id since', async () => {
    const window = await open();
    window.store.save(underWay('1A', { id: 'x' }));
    await window.rest();
    const workspaceState = window.workspaceState.values;
    window.store.finish(ended({ id: 'x', deal: 2, how: 'lost' }), OPTIONS);
    for (let index = 0; index < 300; index++) {
      window.store.finish(ended({ how: 'lost' }), OPTIONS);
      await window.store.settled();
    }
    expect((await window.restarted({ workspaceState })).current).toMatchObject({ id: 'x', ending: { won: false } });
  });

  it('is still under way after a crash that came before its result was on disk', async () => {
    const window = await open();
    window.store.save(underWay('1F', { id: 'x' }));
    await window.rest();
    window.files.delay = new Promise(() => undefined);
    const won = ended({ id: 'x', deal: 2 });
    window.store.save(won);
    window.store.finish(won, OPTIONS);
    await settle();
    const next = await window.restarted();
    expect([next.current.id, next.current.ending, next.page().statistics.played]).toEqual(['x', undefined, 0]);
  });

  it('keeps its turns up to any damage, and is set aside', async () => {
    const game = { ...saveAttempt(underWay('1A 2B 3C')), turns: '1A 2B 3A' };
    const window = await open({ workspaceState: { game } });
    window.store.save(window.current);
    await window.rest();
    expect([window.current.game.cursor, window.trouble.files]).toEqual([2, [JSON.parse(JSON.stringify(game))]]);
  });
});

describe('a result', () => {
  it('is made good from its one file, with its moves, at the next start', async () => {
    const window = await open();
    await window.rest();
    const { write } = window.files;
    window.files.write = (path, text) =>
      path.startsWith('journal/') ? write(path, text) : new Promise(() => undefined);
    window.store.finish(ended({ deal: 2 }), OPTIONS);
    await settle();
    expect([window.globalState.writes, window.files.texts.size]).toEqual([0, 1]);
    const next = await window.restarted();
    await next.rest();
    expect(next.page()).toMatchObject({ scores: { length: 1 }, statistics: { played: 1 } });
    expect(await bestWins(next.store)).toHaveLength(1);
    expect((await next.restarted()).page()).toEqual(next.page());
  });

  it('has its best line written although that failed, and the window closed', async () => {
    const window = await open();
    const { write } = window.files;
    window.files.write = (path, text) =>
      path.startsWith('best/') ? Promise.reject(new Error('No')) : write(path, text);
    window.store.finish(ended({ deal: 2 }), OPTIONS);
    for (let deal = 1; deal < 60; deal++) window.store.record(dealtFact(dealt(deal), TODAY, true));
    await window.rest();
    const next = await window.restarted();
    await next.rest();
    expect(await bestWins(next.store)).toMatchObject([{ ending: { node: 75 } }]);
  });

  it('reaches globalState while no file can be written, and an hour of that leaves no litter', async () => {
    const window = await open();
    window.files.failing = true;
    for (const keys of ['1A', '1A 2B']) window.store.save(underWay(keys, { id: 'x' }));
    window.store.finish(ended({ deal: 2 }), OPTIONS);
    await window.clock.advance(3_600_000);
    expect([window.files.texts.size, window.trouble.failures[0]]).toEqual([3, 'Error: Disk full']);
    const next = await window.restarted();
    await next.rest();
    expect([next.page().statistics.won, next.files.names('attempts')]).toEqual([1, []]);
  });

  it('is told to listeners once, and not from inside the call', async () => {
    const { store } = await open();
    const heard = [];
    store.onChange((records) => heard.push(records));
    const attempt = ended();
    for (const each of [attempt, attempt]) store.finish(each, OPTIONS);
    expect(heard).toEqual([]);
    await store.settled();
    expect(heard).toEqual([store.records]);
  });
});

it("the sight of a deal's solution reaches another window, and ends a day after the clock is put back", async () => {
  const first = await open();
  first.store.record(seenFact(dealt(3), first.clock.time + 365 * 86_400_000));
  await first.rest();
  const { store, clock } = await first.another();
  const isSeenIn = (hours) => wasSolutionSeen(store.records, dealt(3), clock.time + hours * 3_600_000);
  expect([isSeenIn(23), isSeenIn(25)]).toEqual([true, false]);
});

it('opening writes nothing, and claims no key of Settings Sync', async () => {
  const fresh = await open();
  await fresh.rest();
  const again = await (await veteran()).restarted();
  await again.rest();
  expect([fresh.globalState.writes, fresh.files.texts.size, again.globalState.writes]).toEqual([0, 0, 0]);
});

it('Settings Sync carries all but the previous deals and their moves', async () => {
  const first = await veteran();
  const second = await open({ globalState: Object.fromEntries(syncedOf(first)) }, 'away');
  const { games, puzzles } = recordsView(first.store.records, GAMES.freecell, TODAY);
  expect(recordsView(second.store.records, GAMES.freecell, TODAY)).toMatchObject({
    games: [{ ...games[0], classic: '' }],
    puzzles,
  });
  second.store.finish(ended({ deal: 2 }), OPTIONS);
  expect(second.page().statistics.played).toBe(1);
});

it('a clearing whose files could not be removed at once spares the games played since', async () => {
  const window = await veteran();
  const { remove } = window.files;
  window.files.remove = () => Promise.reject(new Error('Busy'));
  await window.store.reset('deals');
  await window.rest();
  window.store.finish(ended({ id: 'later', deal: 2, how: 'long' }), OPTIONS);
  await window.rest();
  window.files.remove = remove;
  await window.rest();
  const { store } = window;
  expect([await store.games.latest(9), await bestWins(store)]).toMatchObject([[{ id: 'later' }], [{ id: 'later' }]]);
});

describe('stored records', () => {
  it('are not overwritten if they cannot be set aside', async () => {
    const window = await open();
    window.trouble.setAside = () => Promise.reject(new Error('Read-only'));
    window.globalState.values = { records: 'scrambled' };
    window.store.finish(ended(), OPTIONS);
    await window.rest();
    expect([window.globalState.get('records'), window.trouble.failures[0]]).toEqual(['scrambled', 'Error: Read-only']);
  });

  it('of a newer version are left untouched', async () => {
    const newer = { version: 99 };
    const window = await open({ globalState: { records: newer }, workspaceState: { game: newer } });
    window.store.save(underWay('1A'));
    window.store.finish(ended(), OPTIONS);
    await window.rest();
    expect([window.globalState.writes, window.workspaceState.writes, window.trouble.files]).toEqual([0, 0, []]);
    expect([window.trouble.newer > 0, window.page().statistics.won]).toEqual([true, 1]);
  });

  it('never stop a game from being recorded, however they are damaged', async () => {
    const [[key, synced]] = syncedOf(await veteran());
    const records = (await veteran()).globalState.get('records');
    const damage = (whole) =>
      fc.oneof(
        fc.jsonValue(),
        fc
          .tuple(fc.constantFrom(...Object.keys(whole)), fc.jsonValue())
          .map(([name, value]) => ({ ...whole, [name]: value })),
      );
    const stores = fc.tuple(damage(records), damage(synced), damage(saveAttempt(underWay('1A'))));
    await fc.assert(
      fc.asyncProperty(stores, async ([damaged, sent, game]) => {
        const window = await open({ globalState: { records: damaged, [key]: sent }, workspaceState: { game } });
        const before = window.page().statistics.played;
        window.store.finish(ended(), OPTIONS);
        await window.store.settled();
        expect([window.page().statistics.played, window.trouble.failures]).toEqual([before + 1, []]);
      }),
      { numRuns: runs(40) },
    );
  });
});

describe('limits', () => {
  it('globalState stays under 512 KB with 32,000 deals, and every list at its limit', async () => {
    let records = NO_RECORDS;
    const tell = (fact) => (records = withFact(records, fact, 'a'));
    for (let day = 0; day < 400; day++) {
      const date = dateOf(dayOf('2024-01-01') + 3 * day);
      const [rules, how] = [GAMES[GAME_NAMES[day % 5]], ['perfect', 'lost', 'long'][day % 3]];
      records = after(records, { rules, date, daily: date, how, par: 75, writer: `writer${day % 4}` });
      if (day < 100)
        tell({ kind: 'puzzle', number: 1e6 + day * 7919, rating: 900, outcome: 'failed', source: 'next', date });
    }
    for (let deal = 1; deal <= 500; deal++) {
      const board = boardDeal(dealt(deal).deal.start);
      const pasted = { deal: board, game: newGame(GAMES.freecell, board.start) };
      [dealtFact(pasted, TODAY, true), seenFact(pasted, 2e12, deal % 2 === 0)].forEach(tell);
    }
    const deals = { ...records.deals, rows: fullDeals().deals.rows };
    const window = await open({ globalState: { records: storedRecords({ ...records, deals }) } });
    await window.rest();
    const synced = syncedOf(window);
    expect([synced.length, window.trouble, window.clock.timers]).toMatchObject([1, NO_TROUBLE, []]);
    // The rest is for turning points, which take 5 KB more than failed puzzles, and for the moment with two synced keys.
    expect(JSON.stringify(window.globalState.values).length).toBeLessThan(
      (512 - 5) * 1024 - JSON.stringify(synced).length,
    );
  });

  it('the journal keeps 50 entries', async () => {
    const window = await open();
    for (let deal = 1; deal <= 70; deal++) window.store.record(dealtFact(dealt(deal), TODAY, true));
    await window.rest();
    expect(window.files.names('journal')).toHaveLength(50);
    expect(dealSearch((await window.restarted()).store.records, TODAY)('', 99)).toHaveLength(70);
  });

  it('the latest 2,000 results keep their moves, and each deal its best win', async () => {
    const files = new TestFiles();
    for (let index = 0; index < 2000; index++) files.texts.set(`results/00myg${1000 + index}_old_freecell-9.json`, '');
    const games = new GameFiles(files, () => NO_RECORDS.deals);
    for (const [tick, how] of ['long', 'perfect', 'close'].entries())
      await games.keep(ended({ deal: 2, how }), tick + 9);
    expect(files.names('results')).toHaveLength(2000);
    const kept = await games.forDeal(GAMES.freecell, dealt(2).deal.id);
    expect(kept.map(({ ending }) => ending.node)).toEqual([75, 76]);
  });

  it('a folder of pars past 33,000 loses those of deals that are not listed', async () => {
    const files = new TestFiles();
    for (let deal = 3; deal < 33_003; deal++) files.texts.set(`par/freecell-${deal}.json`, '');
    const games = new GameFiles(files, () => fullDeals().deals);
    await games.keepPar(dealt(2), PAR);
    expect([files.texts.size, await games.par(dealt(2))]).toEqual([31_999, PAR]);
  });

  it('no waiting game is ever deleted, and each file is read only once', async () => {
    const window = await open();
    for (let index = 0; index < 120; index++) window.store.save(underWay('1A'));
    await window.rest();
    const next = await window.restarted({ workspaceState: {} });
    await next.rest();
    next.files.read = () => Promise.reject(new Error('Read again'));
    expect([(await next.store.load()).waiting.length, next.files.names('attempts').length]).toEqual([120, 120]);
    expect(next.trouble).toMatchObject(NO_TROUBLE);
  });
});

it('no synced key is removed while the key that was to replace it has gone', async () => {
  const [[key, value]] = syncedOf(await veteran());
  const other = key === 'sync0' ? 'sync1' : 'sync0';
  const window = await open({ globalState: { [key]: value, [other]: { ...value, results: [] } } }, 'away');
  const { globalState, files } = window;
  await window.store.settled();
  const { update } = globalState;
  const keysLeft = [];
  globalState.update = (...args) => update(...args).then(() => void keysLeft.push(syncedOf(window).length));
  // Settings Sync takes the whole value away after the keys have been read, while the journal is being listed.
  const { list } = files;
  files.list = (folder) => {
    globalState.values = { ...globalState.values, [key]: undefined };
    globalState.values = JSON.parse(JSON.stringify(globalState.values));
    return (files.list = list)(folder);
  };
  await window.rest();
  expect([Math.min(...keysLeft), syncedOf(window)]).toMatchObject([1, [[key, value]]]);
});
