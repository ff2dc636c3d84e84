import { describe, expect, it } from 'vitest';
import { formatCard } from '../../src/engine/card';
import { closest } from '../../src/engine/closest';
import { position } from './support';

describe('closest', () => {
  it.each([
    ['the least covered card', 'AH 5C 6C, 9D AS 7C', ['2 AS 1']],
    ['every tie', 'AH 5C, AD 8C 9C, 9D AS 7C', ['1 AH 1', '3 AS 1']],
    ['an exposed card', 'AH 5C, AS', ['2 AS 0']],
    ['only what a foundation needs next', '3H 9C 9D, 4H / / 2H', ['1 3H 2']],
    ['the nearer of two in a column', 'AH AS 5C', ['1 AS 1']],
    ['no cell card', 'AH 5C / AS', ['1 AH 1']],
    ['nothing in a won game', '/ / KC KD KH KS', []],
  ])('gives %s', (_, text, expected) => {
    const found = closest(position(text)).map(({ column, card, depth }) => `${column} ${formatCard(card)} ${depth}`);
    expect(found).toEqual(expected);
  });
});
