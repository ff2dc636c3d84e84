import fc from 'fast-check';
import { expect, it } from 'vitest';
import { GAMES, parseRules } from '../../src/engine/rules';
import { explainRulesFault } from '../../src/words/games';
import { anyRules, errorOf, valueOf } from './support';

it('reads back the name of any game', () => {
  fc.assert(fc.property(anyRules, (rules) => void expect(valueOf(parseRules(rules.name))).toEqual(rules)));
});

it('gives a game one name', () => {
  expect(valueOf(parseRules('bakers-8x4'))).toBe(GAMES.bakers);
});

it.each([
  ['freecell-8x2', 'FreeCell with 2 depots'],
  ['freecell-6x4', 'FreeCell with 6 columns'],
  ['freecell-8x0', 'FreeCell with no depots'],
  ['bakers-10x1', "Baker's Game with 10 columns and 1 depot"],
])('calls %s "%s"', (name, title) => {
  expect(valueOf(parseRules(name)).title).toBe(title);
});

it.each([
  ['freecell-5x4', 'A game has 6 to 10 columns.'],
  ['bakers-8x9', 'A game has 0 to 8 free cells.'],
  ['seahaven-8x4', "Only FreeCell and Baker's Game come in other sizes."],
  ['constructor', 'A game is one of freecell, bakers, forecell, eightoff, seahaven, or a size such as freecell-8x2.'],
])('refuses %s', (name, message) => {
  expect(explainRulesFault(errorOf(parseRules(name)))).toBe(message);
});
