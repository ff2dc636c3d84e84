// Damaged records are rebuilt from whatever survives.
import { beforeAll, describe, expect, it } from 'vitest';
import { dealtFact } from '../../../src/extension/model/records';
import { OPTIONS, TODAY, dealt, ended } from '../records/support';
import { open, veteran } from './support';

describe('with a snapshot', () => {
  let window;

  // More than the journal holds, with what no game's file tells: a reset, a game with statistics off, and a puzzle.
  beforeAll(async () => {
    window = await veteran();
    await window.store.reset('scores');
    for (let game = 0; game < 80; game++) {
      window.store.finish(ended({ how: game % 7 ? 'close' : 'lost' }), { ...OPTIONS, statistics: game !== 3 });
      await window.store.settled();
    }
    await window.rest();
  });

  it.each([
    ['scrambled', () => 'scrambled'],
    ['gone', () => undefined],
    ['without their deals', (records) => ({ ...records, deals: 7 })],
    ['without their counts', (records) => ({ ...records, counts: null })],
    ['without their tick', (records) => ({ ...records, tick: 'x', applied: 0 })],
  ])('records that are %s come back exactly', async (_, spoil) => {
    const next = await window.restarted({ globalState: { records: spoil(window.globalState.get('records')) } });
    await next.rest();
    expect((await next.restarted()).store.records).toEqual((await window.restarted()).store.records);
  });

  it('only the latest is kept', () => {
    expect(window.files.names('snapshots')).toHaveLength(1);
  });
});

it('the journal is kept whole while no snapshot can be written', async () => {
  const window = await open();
  const { write } = window.files;
  window.files.write = (path, text) =>
    path.startsWith('snapshots/') ? Promise.reject(new Error('No')) : write(path, text);
  for (let deal = 1; deal <= 60; deal++) window.store.record(dealtFact(dealt(deal), TODAY, true));
  await window.rest();
  expect((await window.restarted({ globalState: {} })).page().classic).toBe('1'.repeat(60));
});

describe('without any file', () => {
  const spoiled = async (spoil) => {
    const first = await open();
    for (const deal of [1, 2]) first.store.finish(ended({ deal }), OPTIONS);
    await first.rest();
    const records = structuredClone(first.globalState.get('records'));
    spoil(records);
    const second = await open({ globalState: { records } });
    await second.rest();
    const third = await second.restarted();
    expect([second.trouble.files, third.trouble.files]).toEqual([[records], []]);
    return third.page();
  };

  it('what is readable is kept, and the original is set aside once', async () => {
    const page = await spoiled((records) => {
      records.results[0] = 'many';
      records.deals.freecell = `?${records.deals.freecell.slice(1)}xy`;
    });
    expect(page).toMatchObject({ scores: { length: 1 }, statistics: { won: 2 }, classic: '3' });
  });

  it('the high scores outlast their counts', async () => {
    expect((await spoiled((records) => (records.counts = 'scrambled'))).scores).toHaveLength(2);
  });

  it('thousands of writers are cut down to those that counted the most', async () => {
    const page = await spoiled(({ counts }) => {
      for (let index = 0; index < 3000; index++) counts.results[`w${index}`] = '1b';
    });
    expect(page).toMatchObject({ scores: { length: 2 }, statistics: { won: 2, bestMilliseconds: 1000 } });
  });
});
