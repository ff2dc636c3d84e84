import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { boardDeal, parseDealId } from '../../../src/engine/deal';
import { GAMES } from '../../../src/engine/rules';
import { seededRandom } from '../../../src/engine/shuffle';
import {
  NO_RECORDS,
  dealSearch,
  findDeal,
  mergeRecords,
  withDeal,
  withReset,
} from '../../../src/extension/model/records';
import { KeptGames, RecordStore } from '../../../src/extension/storage/records';
import { KEPT_RESULTS } from '../../../src/extension/storage/records/keptGames';
import { SLOTS } from '../../../src/extension/storage/records/sync';
import { loadAttempt } from '../../../src/extension/storage/savedAttempt';
import { fullDeals } from '../../../tools/bench/fullDeals';
import { valueOf } from '../../engine/support';
import { TestClock, TestFiles, TestMemento, TestTrouble, settle } from '../doubles';
import { numbered } from '../world';
import { NOON, TODAY, ended, filed, momentAt, shown } from './support';

let windows = 0;

function open(global = new TestMemento(), machineId = 'a', clock = new TestClock()) {
  const [files, trouble] = [new TestFiles(), new TestTrouble()];
  const random = seededRandom(++windows);
  const store = new RecordStore({
    globalState: global,
    files,
    trouble,
    clock,
    random,
    machineId,
    onChange: () => undefined,
  });
  store.start();
  const play = (game = {}) => {
    store.save(
      filed(store.read(), { id: `g${++windows}`, at: ++clock.time, how: 'perfect', machine: machineId, ...game }),
    );
    return settle();
  };
  return { store, global, files, trouble, clock, play, page: () => shown(store.read()) };
}

describe('two windows', () => {
  it('both keep their wins when one write replaces the other', async () => {
    const first = open();
    const second = open(first.global, 'a', first.clock);
    await first.play({ deal: 1 });
    first.global.values = {};
    await second.play({ deal: 2 });
    await first.clock.advance(10_000);
    expect(first.page()).toMatchObject({ scores: { length: 2 }, statistics: { played: 2, won: 2 } });
    expect(first.clock.timers).toEqual([]);
  });

  it('do not bring back scores that the other has reset', async () => {
    const first = open();
    await first.play();
    const second = open(first.global, 'a', first.clock);
    second.store.save(withReset(second.store.read(), 'scores', momentAt(first.clock.time)));
    await first.clock.advance(10_000);
    expect(first.page().scores).toEqual([]);
  });
});

describe('damaged records', () => {
  it('keep what is readable, and are set aside once', async () => {
    const first = open();
    await first.play({ deal: 1 });
    await first.play({ deal: 2 });
    const damaged = structuredClone(first.global.get('records'));
    damaged.scores[0] = 'many';
    damaged.deals.rows.freecell = `?${damaged.deals.rows.freecell.slice(1)}xy`;
    const second = open(new TestMemento({ records: damaged }));
    await second.clock.advance(10_000);
    const third = open(second.global);
    await settle();
    expect([second.trouble.files, third.trouble.files]).toEqual([[damaged], []]);
    expect(third.page()).toMatchObject({ scores: { length: 1 }, statistics: { won: 2 }, classic: '02' });
  });

  it('are not overwritten if they cannot be set aside', async () => {
    const { global, trouble, play } = open(new TestMemento({ records: 'scrambled' }));
    trouble.setAside = () => Promise.reject(new Error('Read-only'));
    await play();
    expect([global.get('records'), trouble.failures[0]]).toEqual(['scrambled', 'Error: Read-only']);
  });
});

// The fixture is what version 1's own code stored, at its limits. `listing` is that code's list of the deals.
describe('version 1 at full size', () => {
  const old = JSON.parse(brotliDecompressSync(readFileSync('test/fixtures/stored-1-full.json.br')).toString());

  it('comes through whole', async () => {
    const migrating = open(new TestMemento({ records: old.records }));
    await migrating.clock.advance(10_000);
    const { store, global, trouble } = open(migrating.global);
    const records = store.read();
    expect([global.get('records').version, trouble.files, migrating.trouble.files]).toEqual([2, [], []]);
    for (const rules of [GAMES.freecell, GAMES.bakers]) {
      const [
        {
          scores,
          statistics: { overPar, ...totals },
        },
        page,
      ] = [old.records.standings[rules.name], shown(records, rules)];
      expect(page.scores).toMatchObject(scores.map(({ deal, score, moves, date }) => ({ deal, score, moves, date })));
      expect([page.statistics, page.wins.map((win) => win.overPar)]).toMatchObject([totals, overPar]);
    }
    const deals = dealSearch(records, TODAY)('', Infinity).map(({ id, rules, summary }) => {
      const [, date, outcome] = summary.split(' · ');
      return [id.kind, id.value, rules.name, date, outcome.replace(/ in \d+.*/, '')].join();
    });
    const sha256 = createHash('sha256')
      .update([...deals].sort().join('\n'))
      .digest('hex');
    expect({ length: deals.length, newest: deals.slice(0, 20), sha256 }).toEqual(old.listing);
    for (const [deal] of old.records.boards)
      expect(findDeal(records, GAMES.freecell, valueOf(parseDealId(deal)))).toBeDefined();
    expect([...store.carriedOver(), old.game].map(loadAttempt)).toMatchObject([
      { state: 'whole', value: { game: { cursor: 2, tip: 3 }, touched: true } },
      { state: 'whole', value: { ending: { won: true } } },
      { state: 'whole', value: { game: { cursor: 2, tip: 3 } } },
    ]);
  });

  it('is kept in a file until the new value has been read back', async () => {
    const { files, clock } = open(new TestMemento({ records: old.records }));
    await settle();
    expect([...files.texts.values()].map((text) => JSON.parse(text))).toEqual([old.records]);
    await clock.advance(10_000);
    expect(files.texts.size).toBe(0);
  });

  it('counts once when two windows migrate it', () => {
    const [first, second] = ['a', 'b'].map((machine) =>
      open(new TestMemento({ records: old.records }), machine).store.read(),
    );
    expect(shown(mergeRecords(first, second))).toEqual(shown(first));
  });
});

/** Follows VS Code's extensionsSync.ts and extensionsMerge.ts: a three-way merge by key, in which the server wins. */
class SettingsSync {
  remote: Record<string, unknown> = {};
  private readonly bases = new Map<TestMemento, Record<string, unknown>>();

  sync(global: TestMemento) {
    const [base, local] = [this.bases.get(global) ?? {}, Object.entries(global.values)];
    const merged = Object.fromEntries(local.filter(([key]) => global.syncedKeys.includes(key)));
    for (const [key, value] of Object.entries(this.remote))
      if (!isDeepStrictEqual(value, base[key])) merged[key] = value;
    const applied = Object.entries(merged).filter(([key]) => global.syncedKeys.includes(key));
    global.values = { ...global.values, ...structuredClone(Object.fromEntries(applied)) };
    this.bases.set(global, (this.remote = merged));
  }
}

describe('five machines', () => {
  async function busyMachines(games: number) {
    const [clock, server] = [new TestClock(), new SettingsSync()];
    const machines = ['a1', 'b2', 'c3', 'd4', 'e5'].map((name) => open(new TestMemento(), name, clock));
    // Each has played before its first sync, so some have claimed the same slot.
    for (const [index, { store }] of machines.entries()) {
      let records = NO_RECORDS;
      for (let game = 0; game < games; game++) {
        const [rules, daily] = [
          Object.values(GAMES)[game % 5],
          momentAt(NOON - (index + 5 * Math.floor(game / 5)) * 86_400_000).date,
        ];
        const deal = 8_000_000_000 + index * games + game;
        records = filed(records, {
          id: `${index}x${game}`,
          at: ++clock.time,
          how: 'close',
          machine: store.machine,
          deal,
          rules,
          daily,
          par: 70,
          milliseconds: 600_000,
        });
      }
      store.save(records);
    }
    for (let round = 0; round < 6; round++)
      for (const { global, store } of machines) {
        await clock.advance(5000);
        server.sync(global);
        store.start();
      }
    return { machines, server, clock };
  }

  it('come to the same scores, statistics, streaks and daily deals through Settings Sync', async () => {
    const { machines, server, clock } = await busyMachines(20);
    const synced = ({ page }) => ({
      ...page(),
      classic: undefined,
      wins: undefined,
      statistics: { ...page().statistics, typicalMilliseconds: 0 },
    });
    expect(machines[0].page()).toMatchObject({
      scores: { length: 10 },
      statistics: { played: 20, streak: 20 },
      dailyStreak: 20,
    });
    for (const machine of machines) expect(synced(machine)).toEqual(synced(machines[0]));

    machines[0].store.save(withReset(machines[0].store.read(), 'statistics', momentAt(clock.time)));
    await settle();
    for (const { global } of machines) server.sync(global);
    expect(machines.map(({ page }) => page().statistics.played)).toEqual([0, 0, 0, 0, 0]);
  });

  it('take under 20 KB of it, and under 512 KB of globalState when everything is full', async () => {
    const { machines, server, clock } = await busyMachines(320);
    expect(Object.keys(server.remote).sort()).toEqual(SLOTS);
    expect(JSON.stringify(server.remote).length).toBeLessThan(20_000);
    const [{ store, global, page }] = machines;
    expect(page().statistics.played).toBe(320);
    let records = NO_RECORDS;
    for (let deal = 1; deal <= 501; deal++)
      records = withDeal(
        records,
        { ...numbered(deal), deal: boardDeal(numbered(deal).deal.start) },
        momentAt(clock.time + 86_400_000),
      );
    store.save(mergeRecords(records, fullDeals()));
    await settle();
    expect([store.read().deals.boards.length, JSON.stringify(global.values).length < 512 * 1024]).toEqual([500, true]);
  });
});

describe('kept games', () => {
  it("are the latest 2,000 results, each once, and every deal's best win", async () => {
    const files = new TestFiles();
    const kept = new KeptGames(files);
    await kept.keep(ended({ id: 'best', at: NOON, how: 'close' }));
    await kept.keep(ended({ id: 'best', at: NOON + 1, how: 'perfect' }));
    expect(files.names('results')).toHaveLength(1);
    for (let game = 2; game < KEPT_RESULTS + 2; game++)
      await kept.keep(ended({ id: `g${game}`, at: NOON + game, how: game % 500 ? 'behind' : 'long' }));
    expect(files.names('results')).toHaveLength(KEPT_RESULTS);
    const found = await kept.forDeal(GAMES.freecell, numbered(2).deal.id);
    expect(found.map(({ id, ending }) => [id, ending.node])).toEqual([
      ['best', 75],
      ['g2001', 1],
    ]);
  });
});
