// What goes to Settings Sync stays within its budget, and stays right.
import { mapValues } from 'es-toolkit';
import { expect, it } from 'vitest';
import { GAMES } from '../../../src/engine/rules';
import { recordsView } from '../../../src/extension/model/records';
import { dateOf } from '../../../src/extension/model/records/days';
import { MOST_CHARACTERS } from '../../../src/extension/storage/syncShare';
import { storedRecords } from '../../../tools/bench/fullDeals';
import { FIRST_DAY, syncHistory } from '../../../tools/bench/syncHistory';
import { NO_TROUBLE, open, syncedOf } from './support';

const DAYS = 1826;
const history = syncHistory(DAYS);
const pagesOf = (records) => recordsView(records, GAMES.freecell, dateOf(FIRST_DAY + DAYS - 1)).games;

/** A new machine that has only what these records send. It must find nothing to send back. */
async function receiverOf(records) {
  const sender = await open({ globalState: { records: storedRecords(records) } });
  await sender.rest();
  const synced = syncedOf(sender);
  expect(synced.map(([, value]) => JSON.stringify(value).length <= MOST_CHARACTERS)).toEqual([true]);
  const receiver = await open({ globalState: Object.fromEntries(synced) }, 'away');
  await receiver.rest();
  expect([syncedOf(receiver), sender.trouble, receiver.trouble]).toMatchObject([synced, NO_TROUBLE, NO_TROUBLE]);
  return { sender, receiver };
}

it('five years of five daily deals under 30 writers arrive with their totals, runs, scores and difficulties', async () => {
  const { sender, receiver } = await receiverOf(history);
  const figures = (records) =>
    pagesOf(records).map(({ statistics, dailyStreak, scores, bands, dailies }) => ({
      lastMarks: Object.entries(dailies).sort().slice(-20),
      ...statistics,
      typicalMilliseconds: 0,
      dailyStreak,
      scores,
      bands,
    }));
  expect(figures(receiver.store.records)).toEqual(figures(history));
  expect(figures(history)).toMatchObject(Array(5).fill({ won: DAYS, dailyStreak: DAYS, scores: { length: 10 } }));

  // The older medals were never sent, and a reset must clear those days all the same.
  await receiver.store.reset('statistics');
  await receiver.rest();
  const { records } = sender.globalState.values;
  const { store } = await open({ globalState: { records, ...Object.fromEntries(syncedOf(receiver)) } });
  const left = pagesOf(store.records).map(({ statistics, dailies }) => [statistics.played, dailies]);
  expect(left).toEqual(Array(5).fill([0, {}]));
});

it('of more writers than fit, those that played last are sent', async () => {
  const writers = Array.from({ length: 900 }, (_, index) => `retired-writer-${index}`);
  const oneGameEach = Object.fromEntries(writers.map((writer) => [writer, [{ end: 1, level: 1 }]]));
  const counts = mapValues(history.counts, (count, name) =>
    ['results', 'freecell played'].includes(name) ? { ...count, ...oneGameEach } : count,
  );
  const { receiver } = await receiverOf({ ...history, counts });
  expect(pagesOf(receiver.store.records).map(({ statistics }) => statistics.won)).toEqual(Array(5).fill(DAYS));
});
