import { describe, expect, it } from 'vitest';
import { formatMove, parseMove } from '../../src/engine/notation';
import { PILES } from '../../src/engine/position';

describe('move notation', () => {
  it('reads back every pair of piles', () => {
    const pairs = PILES.flatMap((from) => PILES.map((to) => ({ from, to })));
    expect(pairs.map(formatMove).map(parseMove)).toEqual(pairs);
  });

  it.each(['', '1', '1H', 'KA', '1a', '1AF'])('does not parse "%s"', (text) => {
    expect(parseMove(text)).toBeUndefined();
  });
});
