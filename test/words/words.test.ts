import { afterEach, expect, it } from 'vitest';
import { parseRules } from '../../src/engine/rules';
import { gameTitle } from '../../src/words/games';
import { calendarDate, duration, grouped, list } from '../../src/words/numbers';
import { rich, sentences, t, useLanguage } from '../../src/words/t';
import { valueOf } from '../engine/support';

const MOVES = '{count, plural, one {# move} other {# moves}}';

afterEach(() => useLanguage('en', undefined));

it('groups thousands, counts, and rounds a duration to seconds', () => {
  expect([999, -1200, 8_589_934_591].map(grouped)).toEqual(['999', '-1,200', '8,589,934,591']);
  expect([0, 1, 1000].map((count) => t(MOVES, { count }))).toEqual(['0 moves', '1 move', '1,000 moves']);
  expect([0, 59_600, 187_000].map(duration)).toEqual(['0:00', '1:00', '3:07']);
});

it("follows a language's words, plurals, numbers, lists and dates", () => {
  useLanguage('de', { [MOVES]: '{count, plural, one {# Zug} other {# Züge}}' });
  expect([t(MOVES, { count: 1200 }), list(['A', 'B', 'C']), calendarDate('2026-12-25')]).toEqual([
    '1.200 Züge',
    'A, B und C',
    '25.12.2026',
  ]);
});

it('stays English throughout in a language that has no translation', () => {
  useLanguage('ko', undefined);
  expect(t(MOVES, { count: 1 })).toBe('1 move');
});

it("keeps a value's text as text, and an element as an element", () => {
  expect(t('Saved as {file}', { file: "{a}'<b>" })).toBe("Saved as {a}'<b>");
  expect(rich('Press {key} now', { key: { element: true } })).toEqual(['Press ', { element: true }, ' now']);
});

it('joins sentences with one full stop', () => {
  expect(sentences('One', false, 'Two.', undefined, 'Three')).toBe('One. Two. Three');
});

it.each([
  ['freecell', 'FreeCell'],
  ['bakers-8x1', "Baker's Game with 1 free cell"],
  ['freecell-10x4', 'FreeCell with 10 columns'],
  ['freecell-6x0', 'FreeCell with 6 columns and no free cells'],
])('names %s', (name, title) => {
  expect(gameTitle(valueOf(parseRules(name)))).toBe(title);
});
