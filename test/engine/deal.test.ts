import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type DealId, boardDeal, dealOf, formatDealId, numberedDeal, parseDealId } from '../../src/engine/deal';
import { GAMES } from '../../src/engine/rules';
import { anyDeal, anySeed, errorOf, valueOf } from './support';

describe('a deal id', () => {
  it.each<[DealId, string]>([
    [{ kind: 'numbered', value: 11982 }, '#11982'],
    [{ kind: 'riffled', value: 0 }, 'R0000000'],
    [{ kind: 'riffled', value: 1995 }, 'R00001YB'],
    [{ kind: 'riffled', value: 2 ** 32 - 1 }, 'R3ZZZZZZ'],
    [{ kind: 'board', value: 32 }, 'B0000010'],
  ])('%j is written %s', (id, text) => {
    expect(formatDealId(id)).toBe(text);
  });

  it.each([
    ['617', '#617'],
    [' #617 ', '#617'],
    ['Game #617', '#617'],
    ['deal: 617', '#617'],
    ['Game No. 617', '#617'],
    ['00617', '#617'],
    ['11,982', '#11982'],
    ['11 982', '#11982'],
    ['8.589.934.591', '#8589934591'],
    ['r1z4k9qd', 'R1Z4K9QD'],
    ['#R-1Z4K9QD', 'R1Z4K9QD'],
    ['ROOOOlIO', 'R0000110'],
  ])('typed as "%s" is %s', (typed, id) => {
    expect(formatDealId(valueOf(parseDealId(typed)))).toBe(id);
  });

  it.each(['0', '8589934592', '9'.repeat(400)])('is out of range (%#)', (typed) => {
    expect(errorOf(parseDealId(typed))).toBe('deal-range');
  });

  it.each(['', '-5', '6.17', '1,23', '1e3', '0x10', 'six', 'R123', 'R4000000', 'R1Z4K9QU'])('is not "%s"', (typed) => {
    expect(errorOf(parseDealId(typed))).toBe('deal-syntax');
  });

  it('gives back the same cards', () => {
    fc.assert(
      fc.property(anyDeal, (deal) => {
        expect(dealOf(GAMES.freecell, valueOf(parseDealId(formatDealId(deal.id))))).toEqual(deal);
      }),
    );
  });

  it('of a board reads back, but fixes no cards', () => {
    fc.assert(
      fc.property(anySeed, (value) => {
        const id: DealId = { kind: 'board', value };
        expect(valueOf(parseDealId(formatDealId(id)))).toEqual(id);
        expect(dealOf(GAMES.freecell, id)).toBeUndefined();
      }),
    );
  });

  it('of a board never changes', () => {
    expect(formatDealId(boardDeal(numberedDeal(GAMES.freecell, 1).start).id)).toBe('B2TXWGKY');
  });
});
