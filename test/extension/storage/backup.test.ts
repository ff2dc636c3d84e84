// An export holds every game and note, and an import only adds.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../../src/engine/rules';
import { dailyDateOf, dealSearch, recordsView } from '../../../src/extension/model/records';
import { writeNote } from '../../../src/extension/model/review';
import { membersOf } from '../../../src/extension/storage/jsonMembers';
import { NO_PROGRESS, pacedProgress } from '../../../src/extension/storage/progress';
import { runs } from '../../seed';
import { OPTIONS, TODAY, dealt, ended, underWay } from '../records/support';
import { bestWins, exported, imported, notesOf, open, reviewOf, veteran } from './support';

const encoded = (text: string) => new TextEncoder().encode(text);

/** All that a player can get at. */
async function contentsOf({ store }) {
  const { current, waiting } = await store.load();
  return {
    page: recordsView(store.records, GAMES.freecell, TODAY),
    deals: dealSearch(store.records, TODAY)('', 99),
    finished: await store.games.latest(99),
    best: await bestWins(store),
    underWay: [current ?? [], waiting].flat().sort((first, second) => first.id.localeCompare(second.id)),
    reviews: await store.reviews.all(),
  };
}

async function fullProfile() {
  const window = await veteran();
  window.store.finish(ended({ id: 'givenUp', deal: 2, how: 'lost' }), OPTIONS);
  window.store.finish(ended({ id: 'hinted', deal: 2, how: 'long', assisted: true }), OPTIONS);
  window.store.save(underWay('3A', { id: 'current', strict: true }, 617));
  await window.rest();
  return window.restarted();
}

describe('a backup', () => {
  it('gives a new profile every finished, waiting and current game, and every note', async () => {
    const [first, second] = [await fullProfile(), await open({}, 'away')];
    const text = await exported(first.store);
    expect((await imported(second.store, text)).value).toEqual({
      ...{ games: 1, scores: 1, dailies: 1, deals: 1, puzzles: 1, lessons: 1 },
      ...{ finished: 3, underWay: 2, bestWins: 1, reviews: 1, isAnything: true },
    });
    await second.rest();
    const contents = await contentsOf(await second.restarted());
    expect(contents).toEqual(await contentsOf(first));
    expect(contents.finished.map(({ id }) => id)).toEqual(['hinted', 'givenUp', 'win']);
    for (const { store } of [first, second]) expect((await imported(store, text)).value.isAnything).toBe(false);
  });

  it('brings back all that the three resets erase, which leave no finished game in any file', async () => {
    const window = await fullProfile();
    const { store, files } = window;
    const [text, before] = [await exported(store), await contentsOf(window)];
    for (const part of ['scores', 'statistics', 'deals']) await store.reset(part);
    await window.rest();
    const left = [...files.texts].filter(([path]) => !path.startsWith('attempts/'));
    expect(left.map(([path, text]) => [path.split('/')[0], /#2|mine|"deals":{"/.test(text)]).sort()).toEqual([
      ['journal', false],
      ['snapshots', false],
    ]);
    await imported(store, text);
    await window.rest();
    expect(await contentsOf(await window.restarted())).toEqual(before);
  });

  it('does not reopen a game that has been finished since, nor take a move back', async () => {
    const { store, rest } = await fullProfile();
    const text = await exported(store);
    store.finish(ended({ id: 'open', deal: 2, how: 'lost' }), OPTIONS);
    store.save(underWay('3A 4B', { id: 'current', strict: true }, 617));
    await rest();
    expect((await imported(store, text)).value.underWay).toBe(0);
    expect(await store.load()).toMatchObject({ current: { game: { cursor: 2 } }, waiting: [] });
  });

  it('holds a game whose file could not be written, and leaves out a file that is damaged', async () => {
    const { store, files, rest } = await veteran();
    files.texts.set('best/freecell-9.json', files.texts.get('best/freecell-2.json').replace('"#2"', '"#9"'));
    files.failing = true;
    store.finish(ended({ id: 'unfiled', deal: 2, how: 'lost' }), OPTIONS);
    await rest();
    const other = await open();
    expect((await imported(other.store, await exported(store))).value).toMatchObject({ finished: 2, bestWins: 1 });
  });

  it('is read however its JSON is laid out', async () => {
    const stored = JSON.parse(await exported((await veteran()).store));
    const reversed = Object.fromEntries(Object.entries(stored).reverse());
    for (const text of [JSON.stringify(reversed), `\ufeff${JSON.stringify(stored, undefined, '\t')}\r\n`])
      expect((await imported((await open()).store, text)).value).toMatchObject({ games: 1, bestWins: 1, reviews: 1 });
  });
});

it('the members of any JSON array or object are found without parsing it', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'"\\,:[]{}é a') });
  const value = fc.oneof(text, fc.jsonValue({ maxDepth: 2 }), fc.array(text));
  const parsed = (bytes) => JSON.parse(new TextDecoder().decode(bytes));
  await fc.assert(
    fc.asyncProperty(fc.array(value), fc.dictionary(text, value), fc.nat(2), async (array, object, indent) => {
      const [arrayText, objectText] = [array, object].map((each) => JSON.stringify(each, undefined, indent));
      const items = await membersOf(encoded(arrayText), '[]', 99, NO_PROGRESS);
      const fields = await membersOf(encoded(objectText), '{}', 99, NO_PROGRESS);
      expect(items.map(({ value }) => parsed(value))).toEqual(JSON.parse(arrayText));
      expect(fields.map(({ key, value }) => [parsed(key), parsed(value)])).toEqual(
        Object.entries(JSON.parse(objectText)),
      );
    }),
    { numRuns: runs(50) },
  );
});

describe('a note', () => {
  const edit = async ({ store, rest }, text, node = 1, author = 'later') => {
    store.reviews.save(writeNote(await store.reviews.open('win'), node, text, author));
    await rest();
  };

  it.each([
    ['good move', ['good move']],
    ['mi', ['mi']],
    ['', []],
  ])('that was changed to "%s" stays so after an import, or a failed removal of its old file', async (text, notes) => {
    const window = await veteran();
    const backup = await exported(window.store);
    window.files.remove = () => Promise.reject(new Error('Busy'));
    await edit(window, text);
    const next = await window.restarted();
    expect([next.files.names('studies').length, await notesOf(next.store)]).toEqual([2, notes]);
    expect((await imported(next.store, backup)).value.reviews).toBe(0);
    expect(await notesOf(next.store)).toEqual(notes);
  });

  it('of millions of characters is exported, and imported', async () => {
    const [first, second] = [await veteran(), await open()];
    await edit(first, '王'.repeat(2 ** 20));
    await second.store.importBackup(await first.store.exportBackup());
    expect((await notesOf(second.store))[0]).toHaveLength(2 ** 20);
  });

  it('is replaced by a newer text from a backup', async () => {
    const first = await veteran();
    const second = await first.restarted();
    await edit(first, 'good move');
    await imported(second.store, await exported(first.store));
    expect(await notesOf(second.store)).toEqual(['good move']);
  });

  it('keeps the texts of two windows that did not see each other, and nothing older', async () => {
    const first = await veteran();
    const second = await first.another();
    const stale = await second.store.reviews.open('win');
    await edit(first, 'good move');
    await edit(first, 'first', 2);
    second.store.reviews.save(writeNote(stale, 2, 'second', 'other'));
    await second.rest();
    expect(await notesOf((await first.restarted()).store)).toEqual(['good move', 'first / second']);
  });

  it('is not brought back by a later note, once the deals have been cleared', async () => {
    const { store, rest } = await veteran();
    await store.reset('deals');
    await rest();
    store.reviews.save(writeNote(reviewOf(ended({ id: 'win', deal: 2 })), 2, 'new', 'later'));
    expect(await notesOf(store)).toEqual(['new']);
  });
});

describe('an import that is cut off', () => {
  it('at any write loses no best win, and importing again adds the rest', async () => {
    const text = await exported((await fullProfile()).store);
    for (let writes = 0, isDone = false; !isDone; writes++) {
      const window = await open({}, 'away');
      window.store.finish(ended({ id: 'own', deal: 2, how: 'long' }), OPTIONS);
      await window.rest();
      const { files } = window;
      const { write } = files;
      let left = writes;
      files.write = (path, text) => ((files.failing = left-- <= 0), write(path, text));
      isDone = await imported(window.store, text).then(Boolean, () => false);
      const next = await window.restarted();
      expect(await bestWins(next.store)).toMatchObject([{ ending: { won: true } }]);
      await imported(next.store, text);
      await next.rest();
      const { finished, best, underWay, reviews } = await contentsOf(next);
      expect([finished.length, best[0].id, underWay.length, reviews.length]).toEqual([4, 'win', 2, 1]);
    }
  });

  it('by Cancel stores nothing while the file is being checked, and stops at once afterwards', async () => {
    const bytes = await (await fullProfile()).store.exportBackup();
    for (const [cancelAt, played] of [
      [0.02, 0],
      [0.52, 1],
    ]) {
      const window = await open();
      const cancel = new AbortController();
      const paced = pacedProgress(cancel.signal, () => undefined);
      const progress = (done) => (done >= cancelAt && cancel.abort(), paced(done));
      await expect(window.store.importBackup(bytes, progress)).rejects.toThrow('aborted');
      await window.rest();
      expect([window.page().statistics.played, window.files.names('best')]).toEqual([played, []]);
    }
  });
});

describe('a file is refused whole, with its cause', () => {
  const changed = (change) => (text) => {
    const stored = JSON.parse(text);
    change(stored);
    return JSON.stringify(stored);
  };
  const damaged = (part) => ({ code: 'damaged', part });
  const tooLarge = (part) => ({ code: 'too-large', part });
  const writers = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`w${index}`, '1b']));

  it.each([
    ['cut short', (text) => text.slice(0, -30), { code: 'not-json' }],
    ['plain text', () => 'Dear diary', { code: 'not-json' }],
    ['foreign', () => '{"name":"x"}', { code: 'foreign' }],
    ['a long list', () => `[${'{},'.repeat(1e5)}0]`, { code: 'foreign' }],
    ['newer', changed((file) => file.version++), { code: 'newer' }],
    ['a bad result', (text) => text.replace(' won 75 ', ' won many '), damaged('results[0]')],
    ['a false score', (text) => text.replace(' 14125 ', ' 99999 '), damaged('results[0]')],
    ['a bad year', (text) => text.replace('daily 2026', 'daily 2o26'), damaged('counts.freecell daily 2o26')],
    [
      'a 400th day',
      changed((file) => (file.counts['freecell daily 2026'].won = '400b')),
      damaged('counts.freecell daily 2026.won'),
    ],
    ['a huge serial', changed((file) => (file.counts.results.m = '999999999999999b')), damaged('counts.results.m')],
    [
      'more wins than games',
      changed((file) => (file.counts['freecell won'].home = '999b')),
      damaged('counts.freecell won.home'),
    ],
    [
      'a streak that ends in the future',
      changed((file) => (file.streaks['freecell clean'] = { ended: { home: 99 }, runs: [] })),
      damaged('streaks.freecell clean.home'),
    ],
    ['a deal won in one move', changed((file) => (file.deals.freecell[0].best = 1)), damaged('deals.freecell[0]')],
    ['a win at move 1', changed((file) => (file.bestWins[0].ending.node = 1)), damaged('bestWins[0]')],
    ['a best win with help', changed((file) => (file.bestWins[0].assisted = true)), damaged('bestWins[0]')],
    [
      'false moves',
      changed((file) => (file.finished[0].turns = `2${file.finished[0].turns.slice(1)}`)),
      damaged('finished[0]'),
    ],
    ['a path for an id', changed((file) => (file.reviews[0].id = '../a')), damaged('reviews[0]')],
    ['2,000 writers', changed((file) => (file.counts.results = writers(2000))), tooLarge('counts.results')],
    ['a 3 MB span', changed((file) => (file.counts.results.m = '1a1b'.repeat(750_000))), tooLarge('counts.results.m')],
    ['junk for counts', changed((file) => (file.counts = Array(60_000).fill({}))), tooLarge('counts')],
    ['endless games', changed((file) => (file.bestWins = Array(60_000).fill(0))), tooLarge('bestWins')],
  ])('%s', async (_, spoil, error) => {
    const text = spoil(await exported((await veteran()).store));
    const window = await open();
    expect(await imported(window.store, text)).toEqual({ ok: false, error });
    await window.rest();
    expect([window.globalState.writes, window.files.texts.size]).toEqual([0, 0]);
  });

  it('or else does no harm, whichever character of it is changed', async () => {
    const text = await exported((await veteran()).store);
    const change = fc.tuple(fc.nat(text.indexOf('"bestWins"')), fc.constantFrom(...'0o9-"', '', '999999999999999'));
    await fc.assert(
      fc.asyncProperty(change, async ([at, replacement]) => {
        const window = await open();
        await imported(window.store, text.slice(0, at) + replacement + text.slice(at + 1));
        window.store.finish(ended({ deal: 77 }), OPTIONS);
        await window.rest();
        const next = await window.restarted();
        expect(dailyDateOf(next.store.records, GAMES.freecell, dealt(1).deal.id, TODAY)).toBeUndefined();
        expect([next.page(), next.trouble.files]).toEqual([window.page(), []]);
        expect(next.page().scores.map(({ deal }) => deal)).toContain('#77');
      }),
      { numRuns: runs(30) },
    );
  });
});
